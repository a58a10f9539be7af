both: "{first}{second}"
black: 黑方
red: 红方
cancel: 取消
close: 关闭
save: 保存
home: 首页
help: 快捷键
keys: 快捷键
fullscreen: 全屏
blank: 黑屏
next_control: 选中下一个控件并使用
first: 第一步
previous: 上一步
next: 下一步
last: 最后一步
play: 播放
pause: 暂停
faster: 加快
slower: 减慢
next_tab: 下一个视图
previous_tab: 上一个视图
loading: 正在准备…
compiling: 正在为这台电脑准备各个学习器，只需等待这一次。
feature:
  constant: 常数项
  pieces: "{side}棋子"
  kings: "{side}王棋"
  threatened: "{side}受威胁"
  own_pieces: 己方棋子
  their_pieces: 对方棋子
  own_kings: 己方王棋
  their_kings: 对方王棋
  own_threatened: 己方受威胁
  their_threatened: 对方受威胁
ending:
  no_pieces: "{winner}获胜：{loser}的棋子已被吃光。"
  blocked: "{winner}获胜：{loser}已无棋可走。"
  resigned: "{winner}获胜：{loser}认输。"
  repetition: 和棋：同一局面出现了三次。
  forty_moves: 和棋：双方各走 40 步，既未吃子，也未走兵。
settings: 设置
setting:
  language: 语言
  theme: 配色
  light: 浅色
  dark: 深色
  text: 字号
  small: 小
  standard: 标准
  large: 大
  display: 显示
  on_display: "显示器 {number}"
  on_display_one: 全屏
  motion: 动画
  full: 完整
  reduced: 减少
  sound: 走子音效
  ask: 课堂提问
  on: 开
  off: 关
  window: 窗口
saves:
  not_opened: 有一个存档无法打开
  kept: "{name} 已损坏，Crownhead 将跳过它继续运行。该文件已保留为\n{kept}"
  damaged: "{path} 已损坏。文件保持原样，不会被覆盖。"
  unreadable: "无法读取 {path}（{cause}）。文件保持原样，不会被覆盖。"
  newer: "{path} 由更新版本的 Crownhead 保存，请升级后再打开。文件保持原样，不会被覆盖。"
  not_saved: 未能保存
  failed: "无法写入 {path}（{cause}）。之前保存的内容完好。请腾出磁盘空间，或允许写入该文件夹。"
  cause:
    full: 磁盘已满
    forbidden: 没有权限
    read_only: 磁盘为只读
  already_open: Crownhead 已经打开
  apart: "为避免两个窗口互相覆盖，本窗口把进行中的工作另存于\n{folder}\n再开两个窗口时即可继续。命名保存的文件两边共用。"
  evaluator: 保存这个评估函数
  done: "已保存为 {path}"
  name_empty: 请输入名称。
  name_taken: 这个名称已被使用。请换一个，以免覆盖原有文件。
  name_unusable: '这不能用作文件名。请去掉 < > : " / \ | ? * 以及首尾的句点。'
error:
  title: 出了点问题
  logged: "Crownhead 遇到内部错误，已返回首页。重新打开该页面，即可从已保存的进度继续。详情见\n{log}"
  unlogged: Crownhead 遇到内部错误，已返回首页。存档文件夹无法写入，详情只能在终端中查看。
  again: "{first}\n这个页面此前也出过错，原因可能在它的存档。“重新开始”会把存档另行保留，不会删除任何内容。"
  afresh: 重新开始
  kept: "该页面将从头开始，此前的工作已保留为\n{files}"
no_display: "没有可用来打开窗口的显示器。以下命令无需显示器：\n  crownhead tree playtennis\n  crownhead concepts enjoysport\n  crownhead export tree --out tree.png\ncrownhead --help 会列出全部命令。"
files:
  title: 打开文件
  open: 打开
  up: 上一级文件夹
  home: 主文件夹
  desktop: 桌面
  documents: 文档
  downloads: 下载
  saves: 已保存的
  none: 这里没有可以打开的文件。也可以把文件拖到窗口里。
zoom_in: 放大
zoom_out: 缩小
fit: 显示全部
ask: 课堂提问
stop_asking: 停止提问
pen: 画笔
spotlight: 聚光灯
mute: 静音
unmute: 打开声音
export: 导出…
turned:
  ask_on: 每个关键步骤之前都会向全班提问
  ask_off: 不再提问
  sound_on: 声音已打开
  sound_off: 已静音
quiz:
  on: 揭晓答案并继续
  back: 返回
