## Menus

menu-file = 文件
menu-edit = 编辑
menu-view = 视图
menu-help = 帮助
menu-recent = 最近打开
menu-examples = 示例
menu-add-panel = 添加面板
menu-theme = 主题
menu-language = 语言 (Language)
command-new = 新建
command-open = 打开…
command-save = 保存
command-save-as = 另存为…
command-quit = 退出
command-undo = 撤销
command-redo = 重做
command-next-panel = 下一个面板
command-previous-panel = 上一个面板
command-rename-panel = 重命名面板…
command-duplicate-panel = 复制面板
command-move-panel-up = 上移面板
command-move-panel-down = 下移面板
command-delete-panel = 删除面板
command-follow-system = 跟随系统
command-light = 浅色
command-dark = 深色
command-recalculate = 开始计算
command-shortcuts = 键盘快捷键
command-about = 关于 Oddsmith
language-english = English
language-chinese = 简体中文

## Dialogs

button-ok = 确定
button-cancel = 取消
button-save = 保存
button-discard = 不保存
button-replace = 替换
button-copy = 复制
dialog-open = 打开会话或工作簿
dialog-open-own = 打开工作簿、配置表或会话
dialog-save = 保存会话
dialog-path = 文件路径
dialog-unsaved = 会话“{ $name }”有未保存的更改。要先保存会话吗？
dialog-replace = { $path } 已存在。要替换它吗？
shortcuts-mac = 在 Mac 上，用 Cmd 代替 Ctrl，用 Option 代替 Alt。Option+空格选中整列，F10 打开菜单。
shortcuts-more = 在输入框中，上下方向键微调数值（按住 Shift 一次十步），Enter 跳到下一个输入框。在工作表中，方向键、Enter、Tab、F2、F4、Esc、Delete、Backspace、Ctrl+Enter、Ctrl+单击以及 Ctrl+C、X、V 与 Excel 相同；按住 Alt 拖动可调整数字。Ctrl 加 + 或 - 可缩放窗口。
about = Oddsmith { $version }：为游戏数值平衡提供精确概率。本软件以 MIT 或 Apache 2.0 许可证发布，所用 Inter 字体以 SIL 开放字体许可证发布。
no-chinese-font = 系统中没有中文字体。请安装 Noto Sans CJK SC（Debian 和 Ubuntu：fonts-noto-cjk；Windows：中文语言包），然后重新启动 Oddsmith。

## Title and status

untitled = 未命名
example = 示例：{ $name }
title-unsaved = { $name } · 有未保存的更改
saved = 已保存 { $path }
saved-without-workbook = 已保存 { $path }。工作簿只有点“保存到工作簿”才会改变。
saved-beside-copy = 已保存。带注释的原文件已另存在旁边：{ $copy }。
copied-rows = 已复制 { $rows } 行，可粘贴到电子表格。
status-exact = 精确
status-estimated = 由固定种子的模拟估算；± 为 95% 误差范围
status-bound = 概率误差不超过 { $points } 个百分点
status-calculating = 正在计算…
status-stopped = 已取消：显示的数值可能已过时

## Panels

sidebar-panels = 面板
sidebar-add-panel = + 添加面板…
sidebar-error = 出错
panel-name = 面板名称
welcome = 你想了解什么？
swap-sides = 交换双方
more-inputs = 更多输入
note-name = 备注
note-hint = 添加备注…
slider-of = { $input }滑块
input-help = { $help }公式中的名称：{ $name }。右键可链接到单元格。
input-help-range = { $help }范围 { $least } 至 { $most }，也可输入 =Units!C5 这样的公式。公式中的名称：{ $name }。
pick-amount = { $name } { $amount }
pick-plus = { $first } + { $second }
all-results = 全部结果
column-result = 结果
column-value = 数值
column-formula-name = 公式中的名称

menu-sheet = 工作表
command-sheet-only = 仅显示工作表
command-panel-only = 仅显示面板
button-remove = 移除

## Links from inputs to cells

link-go-to = 转到 { $cells }
link-to-selection = 链接到所选的 { $cells }
link-column-of = 取自{ $unit }的哪一列
link-unlink = 取消链接并保留数值
link-pick-unit = 选择单位…
link-match-columns = 对应列
unit-defaulted = 没有列提供{ $unit }的这些属性，因此仍是默认值：{ $list }。请在输入区点它的名称，再选“对应列”，或者直接输入数值。
link-search = 搜索

## Tables in and out

command-import = 导入表格…
command-refresh = 从工作表的原文件刷新…
command-export = 导出…
export-title = 导出
command-write-back = 写回工作表的原文件…
dialog-import = 导入表格
dialog-export = 导出为 .xlsx（全部工作表）、.csv 或 .json（当前工作表）
button-write = 写入
task-working = 正在处理…
task-failed = Oddsmith 处理时出错。没有任何更改，请反馈此问题。
import-title = 导入 { $name }
import-encoding = 编码
import-separator = 分隔符
import-decimal = 小数点
import-sheet = 工作表
import-header-row = 表头行
import-comma = 逗号
import-semicolon = 分号
import-tab = 制表符
import-bar = 竖线
import-space = 空格
import-size = { $rows } 行，{ $columns } 列
import-clashes = 有 { $count } 处你和文件都做了修改。无论如何选择，其余内容都会合并。
import-import = 导入
import-refresh = 刷新
import-keep-mine = 保留我的
import-take-theirs = 采用文件的
row-automatic = 自动
table-edit = 在工作表中编辑
table-more-rows = 共 { $rows } 行；在工作表中选中某行即可调整它。
table-add-unit = + 从单位表添加单位…
button-apply = 应用
status-exact-chances = 概率精确；带标记的数值为近似值

## Keeping work safe

dialog-overwrite = { $path } 在打开后已被其他程序修改。替换它会丢失那些修改。
dialog-reload = { $path } 已被其他程序修改。要载入新版本吗？
dialog-comments = { $path } 中有注释，保存时会被去掉。现有文件会以 .bak 结尾另存在旁边。
dialog-recover = Oddsmith 关闭时，{ $name } 还有未保存的修改（{ $age }）。要恢复吗？
button-reload = 载入
button-keep-mine = 保留当前内容
button-restore = 恢复
button-delete-copy = 删除
button-later = 以后再说
recovery-not-kept = 无法保留恢复副本，请经常保存。{ $cause }
status-failed = Oddsmith 计算时出错，显示的数值可能已过时。你的数据没有丢失，请反馈此问题。
dialog-recover-more = 另有 { $count } 份来自其他窗口或更早运行的副本。每打开一个新窗口，会提供下一份。
minutes-ago = { $count } 分钟前
hours-ago = { $count } 小时前
days-ago = { $count } 天前
reloaded = 已载入新版本。撤销可回到之前打开的内容。
shortcuts-menus = Alt 加 F、E、S、B、V 或 H 可打开菜单，F10 也可以。Tab 依次切换各个控件，空格或 Enter 按下。
import-flatten = 将嵌套字段展开为列
baseline-was-pinned = 已将当前会话固定为基线。撤销可恢复之前的基线。
write-back-title = 写回 { $name }
write-back-nothing = 文件内容已与会话一致。
write-back-will-patch = 以下改动将写入 { $path }，文件的其余部分保持不变。
button-write-copy = 写入副本
sidebar-sliders = 滑块
untitled-on-workbook = 未命名，基于 { $name }
workbook-title = 打开 { $name }
workbook-refresh-title = 从 { $name } 刷新
workbook-open = 打开
workbook-add = 加入当前会话
workbook-one-table = 只导入一个表格…
workbook-unchanged = 文件中的数值没有变化。
workbook-save = 保存到工作簿…
workbook-changed = { $name } 已在磁盘上被修改。按 F5 刷新。
export-over-workbook = 导出会用新的工作簿替换 { $path }，其中的图表和宏将丢失。请使用“保存到工作簿”，或另取文件名。
write-back-will-write = { $path } 中将有 { $rows } 行改动，文件的其余部分保持不变。
