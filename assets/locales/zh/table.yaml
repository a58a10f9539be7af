open: 打开
save: 保存
save_title: 保存这张表格
undo: 撤销
redo: 重做
add_row: 行
add_attribute: 属性
attribute_title: 添加属性
delete_row: 删除这一行
move_up: 上移这一行
move_down: 下移这一行
columns_next: 后面的列
columns_previous: 前面的列
pasted: 粘贴的内容
edited_name: "{name}（已修改）"
kept: "你的修改已保存为“{name}”"
size: "{count:,} 行，{columns} 列"
summary: "{count:,} 个样例，{attributes} 个属性，要学习的是 {target}。"
unused: "另有 {count:,} 行已停用或没有类别。"
how: ⟦点两次单元格即可修改，点表头可以修改整列。⟧
positive_is: "{column} 的正例类别"
which_positive: "{column} 的哪一类是正例？概念学习需要知道。"
choose: 请选择…
menu:
  choose: 选择表格
  edit: 编辑这张表格
  open: 打开文件…
  paste: 粘贴单元格
  new: 新建空表
  generate: 生成…
  saved: "已保存：{name}"
built_in:
  enjoysport: EnjoySport 享受运动
  sunny-or-cloudy: 晴天或多云
  japanese-car: 日本经济型轿车
  playtennis: PlayTennis 打网球
  playtennis-noisy: 带噪声的 PlayTennis
  playtennis-numeric: 带数值的 PlayTennis
  restaurant: 餐馆等位
  watermelon: 西瓜数据集
  watermelon-gaps: 带缺失值的西瓜数据集
  xor: 异或
  greedy-trap: 贪心陷阱
  iris: 鸢尾花
  votes: 国会投票
new:
  name: 新表格
  attribute: "属性 {number}"
  target: 类别
  yes: 是
  no: 否
generator:
  title: 由已知概念生成表格
  concept: 概念
  disjunction: 析取式
  conjunction: 合取式
  rows: 行数
  noise: 错误标记
  seed: 随机种子
role:
  nominal: 离散
  numeric: 数值
  target: 目标
  ignore: 搁置
column:
  name: 名称
  role: 用途
  values: 取值
  add: 添加
  new_value: 新的取值
  any_number: 任意数
  remove: 删除这个取值
  delete: 删除这一列
  make_positive: 设为正例
  is_positive: 正例
keys:
  select: 选择单元格
  type: 修改单元格
  flip: 翻转标记
  switch: 启用或停用这一行
  column: 修改这一列
choice:
  encoding: 编码
  separator: 分隔符
  sheet: 工作表
  title_rows: 标题行数
  header: 第一行
  decimal: 小数点
encoding:
  utf-8: UTF-8
  utf-16: UTF-16
  gb18030: GBK
  cp950: Big5
  cp1252: 西欧
separator:
  tab: 制表符
  semicolon: 分号
  comma: 逗号
  bar: 竖线 |
  chinese-comma: 全角逗号
  gaps: 连续空白
  spaces: 空格
header:
  true: 是列名
  false: 是样例
decimal:
  point: 句点 1.5
  comma: 逗号 1,5
fix:
  encoding: 试试 UTF-8
  sheet: 改用下一张
  title_rows: 没有标题
  header_true: 它是表头
  header_false: 它是样例
  all_rows: 当作样例
  decimal_point: 小数点是句点
  decimal_comma: 小数点是逗号
  nominal: 改为离散
  numeric: 改为数值
  target: 改用它
  keep: 用它学习
  keep_case: 分开
  merge_case: 合并
