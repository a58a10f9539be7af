title: 导出
working: 正在导出…
done: 导出完成
saved: "{path}"
saved_with_key: "{path}；答案在同一文件夹：{key_name}"
failed: 没有导出
first_pages: "只导出前 {count} 步。"
worksheet_name: "{name} 练习"
kind:
  png: 图片
  gif: 动画
  pdf: PDF 幻灯片
  pptx: PowerPoint
  worksheet: 练习卷
about:
  png: 当前这一步，PNG 格式
  gif: 所有步骤的动画，GIF 格式
  pdf: 每步一页
  lesson: 整堂课，每步一页
  pptx: 每步一张幻灯片，讲解写在备注里
  worksheet: 针对这张表格的练习，另附答案
sheet:
  title: "练习：{name}"
  key: "答案：{name}"
  student: "姓名：______________________________"
  count: "各属性的取值如下。{domains}。共有多少个实例？多少个语义不同的合取假设？"
  counted: "{instances:,} 个实例，{hypotheses:,} 个假设（含 ∅ 的假设只算一个）。"
  first_boundaries: "{target} 为 {positive} 的行是正例。{gaps}写出处理完第 {row} 行之后的 S 和 G。还剩多少个假设？"
  gaps: 跳过有缺失值的行。
  boundaries: "写出处理完第 {row} 行之后的 S 和 G。还剩多少个假设？"
  size: "还剩 {count:,} 个。"
  vote: "最终的变型空间对 {instance} 如何投票？"
  voted: "{verdict}：{total:,} 个假设中有 {yes:,} 个判为正例。"
  entropy: 类别的熵是多少比特？
  gains: 求各属性的信息增益。ID3 在根结点测试哪个属性？
  gains_below: "对满足 {where} 的样例，再做一遍。"
  winner: "ID3 测试 {name}。"
  tree: 画出整棵树，并把每条路径写成一条规则。
  classify: "这棵树把 {instance} 分为哪一类？"
