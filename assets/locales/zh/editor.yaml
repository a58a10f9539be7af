pieces: 棋子
remove: 移除
choose: 选择要摆的棋子
turn: 走棋方
copy: 复制
paste: 粘贴
start: 初始局面
clear: 清空
undo: 撤销
how: ⟦点击格子摆上所选的棋子，再点一次即可拿掉。拖动可以挪动棋子，拖出棋盘则移除。⟧
no_pieces: "{side}没有棋子。每方至少要有一枚。"
too_many: "{side}有 {count} 枚棋子，而每方最多只有 {most} 枚。"
no_move: "轮到{side}，却无棋可走，这一局已经结束。请给棋子让出路来，或更换走棋方。"
