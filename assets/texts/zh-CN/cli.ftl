## Help

cli-about = 为游戏数值平衡提供精确概率。不带命令时打开窗口。
cli-exit-codes = 退出码：0 表示成功，2 表示输入有误。
cli-open = 要在窗口中打开的会话
cli-lang = 使用的语言（默认跟随系统）
cli-json = 输出供程序读取的 JSON
cli-session = 会话文件（.ron）
cli-calc = 计算一个模型，例如：calc duel --attack 3 --defense 2 --defense-bonus 35%
cli-run = 计算会话中的所有面板
cli-with-default = { $help }（默认：{ $default }）
cli-with-picks = { $help }也可用名称表示，多个名称用 + 连接：{ $picks }。
cli-results = 结果：{ $results }
window-not-opened = 无法打开窗口（{ $error }）。窗口需要显示器和 OpenGL 2 或更高版本；oddsmith --help 中的命令则不需要。
cli-main-inputs = 主要输入
cli-more-inputs = 更多输入
cli-eval = 输出公式的值，例如：eval '=DUEL.WIN(3, 2, 4, 3)'
cli-formula = 公式，写法与单元格中相同
cli-eval-session = 公式可以引用其工作表、名称和面板的会话
