how: 用 PageDown 和 PageUp 翻课。随时点击画面就可以动手实验，再按 PageDown 回到课程。
copy: 复制后修改
copy_title: 保存这堂课的副本以便修改
experiment: 动手实验
resume: 回到课程
leave: 退出课程
not_opened: 无法打开这堂课
mistake: "{file}\n{cause}"
