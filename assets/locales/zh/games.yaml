menu:
  caption: 文件
  open: 打开 PDN 文件…
  save: 将本局存为 PDN…
  save_found: 保存列出的无误对局…
  copy: 复制局面（FEN）
  paste: 粘贴 FEN 或 PDN
  edit: 编辑这个局面
  ballot: 从随机开局开始
save_title: 存为 PDN
file_name: 对局
pasted: 粘贴的棋谱
copied: 局面已复制到剪贴板。
cannot_open: "无法打开 {name}"
cannot_paste: 剪贴板中没有局面或棋谱
wrong_fen: "FEN 有误：{detail}。"
replace: 正在进行的对局将被替换。
reading: "正在读取 {name}… {share:.0%}"
empty: 打开 PDN 文件，或把它拖入窗口，即可回放其中的对局。
search: 按棋手搜索
none_found: 没有这个名字的棋手。
count: "{found:,} / {total:,} 局"
players: "{black} – {red}"
untitled: "第 {number} 局"
error: 有误
previous: 上一局
next: 下一局
play_from: 从这里开始下
variation: "变着：{move}"
enter_variation: 进入变着
leave_variation: 退出变着
start: "{side}先走。"
moved: "{number} {side}走了 {move}。"
result:
  1-0: 黑方获胜。
  0-1: 红方获胜。
  1/2-1/2: 双方战和。
faulty: "这份棋谱有误：{fault}。"
at_move: "着法 {move}：{cause}"
fault:
  unreadable: "{detail}"
  not_a_file: 这不是文件
  not_text: 这不是文本文件
  no_games: 其中没有对局
  too_large: "文件超过 {detail} MB 的上限"
  too_many: "对局数超过 {detail} 局的上限"
  too_long: "对局超过 {detail} 步的上限"
  too_deep: "变着嵌套超过 {detail} 层的上限"
  game_type: "GameType {detail} 不是英式跳棋"
  fen: "FEN 有误：{detail}"
  in_fen:
    parts: FEN 由三部分组成，例如 B:W21-32:B1-12
    turn: "走棋方必须是 B 或 W，而不是 {detail}"
    lists: 两组棋子必须一组以 W 开头，另一组以 B 开头
    twice: "第 {detail} 格上有两枚棋子"
    uncrowned: "第 {detail} 格的兵已在升王行上，王棋应写作 K{detail}"
    item: "{detail} 不是格号，应写成 5、K5 或 1-12 的样子"
    square: "没有第 {detail} 格：格号为 1 到 32"
    range: "范围 {detail} 写反了"
  open_comment: 注释没有结束
  open_variation: 变着没有结束
  unexpected: "此处不应出现“{detail}”"
  off_board: 英式跳棋的格号为 1 到 32
  ambiguous: "跳吃路线不唯一：{detail}"
  empty_square: 该格没有棋子
  not_your_piece: 那是对方的棋子
  must_capture: 有子可吃时必须吃子
  occupied: 该格已有棋子
  backwards: 只有王才能后退
  must_continue: 能连跳时必须跳完
  nothing_to_jump: 那里没有可跳过的对方棋子
  out_of_reach: 棋子只能斜走一格，或跳两格
  crowning_ends_move: 兵升王后必须停下
  blocked: 该棋子无法移动
