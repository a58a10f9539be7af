to_win: "{side}先走，取胜"
to_draw: "{side}先走，守和"
solved: 已解出
clock: "四十回合规则：已用 {used} / {most}"
held: "已守住 {used} / {most} 回合"
again: 重新开始
previous: 上一题
next: 下一题
checking: 正在核对…
by_table: 这个残局已被完全解出，电脑不会走错。
by_search: "五子残局超出了已解残局的范围，{other}靠搜索防守，未必最顽强。"
winning: "走法正确的话，{side}可在 {count} 回合内获胜。"
holding: "只要{side}步步走对，就是和棋。"
found: "搜索发现{side}可在 {count} 回合内获胜。"
unknown: "搜索算不出这里的必然结果。请设法兑子。"
too_slow: 局面仍是胜势，但最快的胜法也会因局面重复或四十回合规则被判和。请悔几步棋。
draws: "{move} 断送了胜局：{other}现在可以守和。"
loses: "{move} 是败着：{other}将在 {count} 回合内获胜。"
draws_by_search: "{move} 看来断送了胜局：搜索为{other}找到了和棋。"
loses_by_search: "{move} 是败着：搜索为{other}找到了胜法。"
take_back: 请悔棋，换一种走法。
done: 本题已解出。
draw_held: "你守和了 {count} 回合，本题已解出。"
opposition:
  title: 对王
  idea: 占得对王之利，一王也能把另一王困死在边上。别让它逃进双角。
two_kings:
  title: 双王胜单王
  idea: 单王会逃向双角。两王一起跟上，占据它在角上的位置，把它赶出来。
lone_king:
  title: 单王和双王
  idea: 两个王挤在单角里，彼此妨碍。趁它们还没出来，把它们关住。
payne:
  title: 佩恩单角残局
  idea: 黑方的王和兵挤在单角。步步逼近，让它们无棋可走。
first_position:
  title: 第一局面
  idea: 最著名的残局。把王赶出双角，逼兵前进，直到它挡住自己的王。
first_position_early:
  title: 第一局面：兵在 4 格
  idea: 黑兵还有几步闲着。先困住黑王，等闲着走完，就又回到第一局面。
first_position_held:
  title: 第一局面：守和
  idea: 同一局面改由黑方先走，红方就没有对王之利。守在双角附近，不要急着进兵。
single_corner:
  title: 三王对双王：单角
  idea: 三王胜双王，靠的是强行兑子。这里的双王被压在单角一带。
double_corner:
  title: 三王对双王：双角
  idea: 两个王躲在同一个双角。先弃一王再吃回一王，然后以双王胜单王。
both_corners:
  title: 三王对双王：分守两角
  idea: 两个双角各有一王。把三王排在两角之间，同时威胁在两头兑子。
