<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ApiDialog</name>
    <message>
        <source>REST API</source>
        <translation>REST API</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Made when the API is turned on</source>
        <translation>开启 API 时生成</translation>
    </message>
    <message>
        <source>Programs on this computer that have the token can edit and backtest playbooks, arm them on paper, read the journal and throw the kill switch. They cannot arm or reload anything on a real account.</source>
        <translation>本机上持有令牌的程序可以编辑和回测剧本、在模拟账户上启用剧本、读取交易日志以及触发紧急停止，但不能在真实账户上启用或重新加载任何内容。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>That is not a port. Use a number from 1024 to 65535.</source>
        <translation>端口无效。请使用 1024 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>It is the one in GLASSBOX_API_TOKEN.</source>
        <translation>令牌取自 GLASSBOX_API_TOKEN。</translation>
    </message>
    <message>
        <source>It is kept in the system's keychain.</source>
        <translation>令牌保存在系统钥匙串中。</translation>
    </message>
    <message>
        <source>It lasts until you quit, since the system's keychain does not hold it.</source>
        <translation>令牌未存入系统钥匙串，退出后即失效。</translation>
    </message>
    <message>
        <source>Serving at %1. /api/openapi.json describes it.</source>
        <translation>正在 %1 提供服务。说明见 /api/openapi.json。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>It is off.</source>
        <translation>已关闭。</translation>
    </message>
    <message>
        <source>Serve the REST API while Glassbox is open</source>
        <translation>Glassbox 打开期间提供 REST API</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Alt+C</source>
        <translation>Alt+C</translation>
    </message>
    <message>
        <source>New token</source>
        <translation>新令牌</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>The REST API could not start</source>
        <translation>REST API 无法启动</translation>
    </message>
    <message>
        <source>REST API at %1</source>
        <translation>REST API：%1</translation>
    </message>
    <message>
        <source>REST API…</source>
        <translation>REST API…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
</context>
<context>
    <name>Arming</name>
    <message>
        <source>It alerts you to each entry and exit, and sends nothing.</source>
        <translation>每次入场和出场都会提醒您，但不发送任何订单。</translation>
    </message>
    <message>
        <source>Each entry waits for your approval. Exits and management are automatic.</source>
        <translation>每次入场都需您批准。出场和管理自动进行。</translation>
    </message>
    <message>
        <source>It enters, manages and exits without asking.</source>
        <translation>入场、管理和出场均不经询问。</translation>
    </message>
    <message>
        <source>It trades on paper.</source>
        <translation>进行模拟交易。</translation>
    </message>
    <message>
        <source>It trades REAL money, so you will be asked once more.</source>
        <translation>将使用【真实】资金交易，因此会再次请您确认。</translation>
    </message>
    <message>
        <source>It trades on the demo account.</source>
        <translation>在演示账户上交易。</translation>
    </message>
    <message>
        <source>This text replaces the version that is armed.</source>
        <translation>此文本将替换已启用的版本。</translation>
    </message>
    <message>
        <source>It stays under its rulebook.</source>
        <translation>仍受其规则手册约束。</translation>
    </message>
    <message>
        <source>%1 was not armed.</source>
        <translation>%1 未能启用。</translation>
    </message>
    <message>
        <source>Arm on a REAL account</source>
        <translation>在【真实】账户上启用</translation>
    </message>
    <message>
        <source>Arm on REAL %1</source>
        <translation>在【真实】账户 %1 启用</translation>
    </message>
    <message>
        <source>Arm a playbook or a rulebook</source>
        <translation>启用剧本或规则手册</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>A playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>A playbook, gated by a rulebook</source>
        <translation>剧本，由规则手册风控</translation>
    </message>
    <message>
        <source>A rulebook's models</source>
        <translation>规则手册的模型</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>规则手册</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Autonomy</source>
        <translation>自主级别</translation>
    </message>
    <message>
        <source>The account is not connected.</source>
        <translation>账户未连接。</translation>
    </message>
    <message>
        <source>Name the symbols, with commas between them.</source>
        <translation>请填写品种，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>No phase of it manages a position on this side.</source>
        <translation>它没有可管理此方向持仓的阶段。</translation>
    </message>
    <message>
        <source>From the next bar on, this phase moves the levels and closes the position without asking. The playbook opens nothing.</source>
        <translation>从下一根K线起，此阶段将不经询问地移动止损止盈并平仓。剧本不会开仓。</translation>
    </message>
    <message>
        <source>Not handed over: %1.</source>
        <translation>未移交：%1。</translation>
    </message>
</context>
<context>
    <name>ChartIndicatorChoice</name>
    <message>
        <source>Add an indicator</source>
        <translation>添加指标</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>O %1</source>
        <translation>开 %1</translation>
    </message>
    <message>
        <source>H %1</source>
        <translation>高 %1</translation>
    </message>
    <message>
        <source>L %1</source>
        <translation>低 %1</translation>
    </message>
    <message>
        <source>C %1</source>
        <translation>收 %1</translation>
    </message>
    <message>
        <source>Vol %1</source>
        <translation>量 %1</translation>
    </message>
    <message>
        <source>· %1 more: drag the divider up</source>
        <translation>· 还有 %1 个：向上拖动分隔条</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>阶段：%1</translation>
    </message>
    <message>
        <source>%1
Other refusals here: %2</source>
        <translation>%1
此处的其他拒绝：%2</translation>
    </message>
    <message>
        <source>%1
No orders from %2 to %3</source>
        <translation>%1
%2 至 %3 不下单</translation>
    </message>
    <message>
        <source>%1, %2
Known from %3</source>
        <translation>%1，%2
自 %3 起可知</translation>
    </message>
    <message>
        <source>London</source>
        <translation>伦敦</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠时段</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>纽约</translation>
    </message>
    <message>
        <source>BOS</source>
        <translation>BOS</translation>
    </message>
    <message>
        <source>CHoCH</source>
        <translation>CHoCH</translation>
    </message>
    <message>
        <source>OB</source>
        <translation>OB</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>破坏块</translation>
    </message>
    <message>
        <source>FVG</source>
        <translation>FVG</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Swing high</source>
        <translation>波段高点</translation>
    </message>
    <message>
        <source>Swing low</source>
        <translation>波段低点</translation>
    </message>
    <message>
        <source>Bullish break of structure</source>
        <translation>看涨结构突破</translation>
    </message>
    <message>
        <source>Bearish break of structure</source>
        <translation>看跌结构突破</translation>
    </message>
    <message>
        <source>Bullish change of character</source>
        <translation>看涨特性转变</translation>
    </message>
    <message>
        <source>Bearish change of character</source>
        <translation>看跌特性转变</translation>
    </message>
    <message>
        <source>Bullish order block</source>
        <translation>看涨订单块</translation>
    </message>
    <message>
        <source>Bearish order block</source>
        <translation>看跌订单块</translation>
    </message>
    <message>
        <source>Bullish breaker</source>
        <translation>看涨破坏块</translation>
    </message>
    <message>
        <source>Bearish breaker</source>
        <translation>看跌破坏块</translation>
    </message>
    <message>
        <source>Bullish fair value gap</source>
        <translation>看涨公允价值缺口</translation>
    </message>
    <message>
        <source>Bearish fair value gap</source>
        <translation>看跌公允价值缺口</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1, %2
%3: known from %4</source>
        <translation>%1，%2
%3：自 %4 起可知</translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation>SL %1</translation>
    </message>
    <message>
        <source>TP %1</source>
        <translation>TP %1</translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Nothing odd was found.</source>
        <translation>未发现异常。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No symbol</source>
        <translation>无品种</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>%1 bars</source>
        <translation>%1 根K线</translation>
    </message>
    <message>
        <source>First (%1)</source>
        <translation>起始（%1）</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>行情时钟</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>小数位</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>in the file</source>
        <translation>文件自带</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Conflicts with the stored bars</source>
        <translation>与已存K线的冲突</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>时间段</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The feed clock was assumed. If it is another, delete the history and import it again.</source>
        <translation>行情时钟是推定的。如与实际不符，请删除历史数据并重新导入。</translation>
    </message>
    <message>
        <source>Some of the bars have no spread.</source>
        <translation>部分K线没有点差。</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>导入自</translation>
    </message>
</context>
<context>
    <name>DateFormat</name>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>MMM</source>
        <translation>MMM</translation>
    </message>
    <message>
        <source>yyyy</source>
        <translation>yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm</source>
        <translation>d MMM yyyy HH:mm</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy HH:mm</source>
        <translation>ddd d MMM yyyy HH:mm</translation>
    </message>
</context>
<context>
    <name>DeskWords</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Buy limit</source>
        <translation>买入限价</translation>
    </message>
    <message>
        <source>Sell limit</source>
        <translation>卖出限价</translation>
    </message>
    <message>
        <source>Buy stop</source>
        <translation>买入止损</translation>
    </message>
    <message>
        <source>Sell stop</source>
        <translation>卖出止损</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>买入</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>卖出</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Asks first</source>
        <translation>先询问</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Signals only</source>
        <translation>仅信号</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>NO LINK · these prices are old</source>
        <translation>未连接 · 这些价格已过时</translation>
    </message>
    <message>
        <source>NO PRICE YET</source>
        <translation>尚无价格</translation>
    </message>
    <message>
        <source>STALE PRICE · no quote for %1</source>
        <translation>价格过时 · 已有 %1 无报价</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少%1。</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1不能为 %2。</translation>
    </message>
    <message>
        <source>Type a number above 0, with a point for decimals.</source>
        <translation>请输入大于 0 的数字，小数点用“.”。</translation>
    </message>
    <message>
        <source>It takes at most %1 decimals.</source>
        <translation>最多 %1 位小数。</translation>
    </message>
</context>
<context>
    <name>EditTradesPanel</name>
    <message>
        <source>Preparing the chart</source>
        <translation>正在准备图表</translation>
    </message>
    <message>
        <source>Previous trade</source>
        <translation>上一笔交易</translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation>Alt+PgUp</translation>
    </message>
    <message>
        <source>Next trade</source>
        <translation>下一笔交易</translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation>Alt+PgDown</translation>
    </message>
    <message>
        <source>The trades appear here once the backtest has run.</source>
        <translation>回测完成后，交易将显示在这里。</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 / %2 · %3</translation>
    </message>
    <message>
        <source>No trade was made.</source>
        <translation>没有产生交易。</translation>
    </message>
</context>
<context>
    <name>EquitySpark</name>
    <message>
        <source>Equity curve</source>
        <translation>净值曲线</translation>
    </message>
    <message>
        <source>Equity: the solid line is this edit, and the dotted one the saved version</source>
        <translation>净值：实线为本次编辑，虚线为已保存的版本</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>净值</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>No errors and no warnings.</source>
        <translation>没有错误和警告。</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>no rules</source>
        <translation>无规则</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，另有 %2 项</translation>
    </message>
</context>
<context>
    <name>GraphEdits</name>
    <message>
        <source>Add phase</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>从 %1 开始</translation>
    </message>
    <message>
        <source>Add transition</source>
        <translation>添加转换</translation>
    </message>
    <message>
        <source>Add timeout</source>
        <translation>添加超时</translation>
    </message>
    <message>
        <source>Add the move after a trade</source>
        <translation>添加交易后的跳转</translation>
    </message>
    <message>
        <source>Lead to %1</source>
        <translation>指向 %1</translation>
    </message>
    <message>
        <source>Delete edge</source>
        <translation>删除连线</translation>
    </message>
    <message>
        <source>Try earlier</source>
        <translation>提前尝试</translation>
    </message>
    <message>
        <source>Try later</source>
        <translation>延后尝试</translation>
    </message>
    <message>
        <source>Move phase</source>
        <translation>移动阶段</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>A playbook with errors cannot be mirrored. Mend those that Findings shows.</source>
        <translation>有错误的剧本无法镜像。请先修复“检查结果”中显示的错误。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
</context>
<context>
    <name>GraphWords</name>
    <message>
        <source>always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Any of:</source>
        <translation>满足任一：</translation>
    </message>
    <message>
        <source>All of:</source>
        <translation>满足全部：</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>SELL</source>
        <translation>卖出</translation>
    </message>
    <message>
        <source>BUY</source>
        <translation>买入</translation>
    </message>
    <message>
        <source>%1 limit</source>
        <translation>%1限价</translation>
    </message>
    <message>
        <source>%1 stop</source>
        <translation>%1止损单</translation>
    </message>
    <message>
        <source>close</source>
        <translation>平仓</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>部分平仓</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>持有</translation>
    </message>
    <message>
        <source>trade closed</source>
        <translation>交易已平仓</translation>
    </message>
    <message>
        <source>after %1 × %2</source>
        <translation>%1 × %2 后</translation>
    </message>
    <message>
        <source>no rules yet</source>
        <translation>尚无规则</translation>
    </message>
    <message>
        <source>close: %1</source>
        <translation>平仓：%1</translation>
    </message>
    <message>
        <source>When the trade has closed.</source>
        <translation>交易平仓后。</translation>
    </message>
    <message>
        <source>Timeout, after %1 bars of %2.</source>
        <translation>超时：%1 根 %2 K线之后。</translation>
    </message>
    <message>
        <source>It has no rules, so it never fires.</source>
        <translation>没有规则，因此永不触发。</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>然后：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message>
        <source>Net profit</source>
        <translation>净利润</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation>盈利因子</translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation>最大回撤</translation>
    </message>
    <message>
        <source>Net profit, %1</source>
        <translation>净利润，%1</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The diagnostics are copied. They hold no keys, but name your files and trades.</source>
        <translation>诊断信息已复制。其中不含密钥，但会提及您的文件和交易。</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>关于 Glassbox</translation>
    </message>
    <message>
        <source>Glassbox %1, on Qt %2

A trading workstation and backtester. A backtest describes the past; it promises nothing about the future.

Free software under the GNU General Public License, version 3, with no warranty.

Settings: %3</source>
        <translation>Glassbox %1，基于 Qt %2

交易工作站与回测工具。回测只描述过去，不对未来作任何承诺。

依 GNU 通用公共许可证第 3 版发布的自由软件，不提供任何担保。

设置：%3</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation>Ctrl+F1</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>Against the present text</source>
        <translation>与当前文本比较</translation>
    </message>
    <message>
        <source>Alt+P</source>
        <translation>Alt+P</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>恢复此版本</translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation>Alt+R</translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation>%1 的版本</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Against the version before</source>
        <translation>与上一版本比较</translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation>Alt+B</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>v%1</source>
        <translation>v%1</translation>
    </message>
    <message>
        <source>From a kept run</source>
        <translation>来自保留的运行</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>the present text</source>
        <translation>当前文本</translation>
    </message>
    <message>
        <source>From %1 to %2: lines added %3, removed %4</source>
        <translation>从 %1 到 %2：新增 %3 行，删除 %4 行</translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation>各行均相同。</translation>
    </message>
    <message>
        <source>The rest is too long to show.</source>
        <translation>其余内容过长，无法显示。</translation>
    </message>
    <message>
        <source>Restore v%1</source>
        <translation>恢复 v%1</translation>
    </message>
</context>
<context>
    <name>HoldingDialogs</name>
    <message>
        <source>It is no longer held.</source>
        <translation>已不再持有。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Stop loss</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>The stop</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>At the stop: %1.</source>
        <translation>触及止损时：%1。</translation>
    </message>
    <message>
        <source>With no stop, nothing limits the loss.</source>
        <translation>不设止损，亏损将不受限制。</translation>
    </message>
    <message>
        <source>At the target: %1.</source>
        <translation>触及止盈时：%1。</translation>
    </message>
    <message>
        <source>The levels were not changed: %1.</source>
        <translation>价位未修改：%1。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>平仓</translation>
    </message>
    <message>
        <source>Lots to close</source>
        <translation>平仓手数</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>%1 lots stay open.</source>
        <translation>剩余 %1 手继续持有。</translation>
    </message>
    <message>
        <source>That closes all of it.</source>
        <translation>这将全部平仓。</translation>
    </message>
    <message>
        <source>Not closed: %1.</source>
        <translation>未平仓：%1。</translation>
    </message>
</context>
<context>
    <name>JournalWords</name>
    <message>
        <source>%1 · %2 R</source>
        <translation>%1 · %2 R</translation>
    </message>
    <message>
        <source>Limit placed</source>
        <translation>限价单挂出</translation>
    </message>
    <message>
        <source>Stop placed</source>
        <translation>止损单挂出</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>入场</translation>
    </message>
    <message>
        <source>Mean exit</source>
        <translation>出场均价</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出场</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>持仓时长</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>点数（pip）</translation>
    </message>
    <message>
        <source>Lots remaining</source>
        <translation>剩余手数</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>Worst (MAE)</source>
        <translation>最差（MAE）</translation>
    </message>
    <message>
        <source>Best (MFE)</source>
        <translation>最佳（MFE）</translation>
    </message>
    <message>
        <source>Commission</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>隔夜利息</translation>
    </message>
    <message>
        <source>A range, because a bar does not tell when its high and low came.</source>
        <translation>以区间表示，因为K线无法表明最高价和最低价何时出现。</translation>
    </message>
    <message>
        <source>Entry conditions</source>
        <translation>入场条件</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，价格 %2</translation>
    </message>
    <message>
        <source>Further events, in the CSV: %1</source>
        <translation>更多事件见 CSV：%1</translation>
    </message>
    <message>
        <source>Market at the entry</source>
        <translation>入场时的行情</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>交易时段</translation>
    </message>
    <message>
        <source>Trend (%1)</source>
        <translation>趋势（%1）</translation>
    </message>
    <message>
        <source>ATR (%1)</source>
        <translation>ATR（%1）</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>波动率</translation>
    </message>
    <message>
        <source>Bid / Ask</source>
        <translation>卖价 / 买价（Bid / Ask）</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Variables at the entry</source>
        <translation>入场时的变量</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Avg R</source>
        <translation>平均 R</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>净盈亏</translation>
    </message>
    <message>
        <source>%1 · run %2</source>
        <translation>%1 · 运行 %2</translation>
    </message>
    <message>
        <source>%1 R · %2</source>
        <translation>%1 R · %2</translation>
    </message>
    <message>
        <source>Account currency</source>
        <translation>账户货币</translation>
    </message>
    <message>
        <source>A rule that acts on trades in profit looks good whether or not it helps. To know, run the playbook without it.</source>
        <translation>作用于盈利交易的规则，无论是否有用，看起来都不错。要想确认，请去掉它再运行剧本。</translation>
    </message>
    <message>
        <source>Excursions</source>
        <translation>浮动盈亏幅度</translation>
    </message>
    <message>
        <source>The rules of an AND are all true at every entry, so each rule's trades are parted by how far it was true. The range is where the real win rate may lie (95%).</source>
        <translation>AND 中的规则在每次入场时都成立，因此各规则的交易按其成立的程度分组。区间表示真实胜率可能所在的范围（95%）。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>There are more rules. Choose a playbook to see its own.</source>
        <translation>还有更多规则。选择一个剧本以查看其规则。</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>买入</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>卖出</translation>
    </message>
    <message>
        <source>Closed (%1)</source>
        <translation>平仓（%1）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>盈亏</translation>
    </message>
    <message>
        <source>Tags, note</source>
        <translation>标签、备注</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation>净利润</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留于</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>%1, synthetic</source>
        <translation>%1，合成</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The language changes when you next start Glassbox.</source>
        <translation>语言将在下次启动 Glassbox 时更改。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system's</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>LibraryList</name>
    <message>
        <source>Playbooks</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>rulebook</source>
        <translation>规则手册</translation>
    </message>
    <message>
        <source>v%1</source>
        <translation>v%1</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>edited in another window</source>
        <translation>已在另一窗口中编辑</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>rulebook · example</source>
        <translation>规则手册 · 示例</translation>
    </message>
</context>
<context>
    <name>PanelTitle</name>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>What is sent</source>
        <translation>将发送的内容</translation>
    </message>
    <message>
        <source>What was sent</source>
        <translation>已发送的内容</translation>
    </message>
    <message>
        <source>%1 characters, or roughly %2 tokens. A local model needs a context of more than that, and may cut the prompt without a word: for Ollama, set OLLAMA_CONTEXT_LENGTH.</source>
        <translation>%1 个字符，约 %2 个 token。本地模型的上下文须大于此数，否则可能不加提示地截断提示词：使用 Ollama 时，请设置 OLLAMA_CONTEXT_LENGTH。</translation>
    </message>
    <message>
        <source>The prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Copy the prompt</source>
        <translation>复制提示词</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>To use any other chat, give it the prompt and paste its whole reply here. It is checked and tested like any other.</source>
        <translation>要使用其他聊天工具，请把提示词发给它，再将完整回复粘贴到这里。该回复同样会经过检查和测试。</translation>
    </message>
    <message>
        <source>The other chat's reply</source>
        <translation>其他聊天工具的回复</translation>
    </message>
    <message>
        <source>Check the reply</source>
        <translation>检查回复</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>ReportPlots</name>
    <message>
        <source>%1 of %2 up · best %3 · worst %4</source>
        <translation>%1 / %2 盈利 · 最佳 %3 · 最差 %4</translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation>本次运行没有产生交易。</translation>
    </message>
    <message>
        <source>R is measured from a trade's first stop, and no trade had one.</source>
        <translation>R 以交易的初始止损为基准，但所有交易都没有止损。</translation>
    </message>
    <message>
        <source>Trades around %1 R: %2 (%3)</source>
        <translation>%1 R 附近的交易：%2（%3）</translation>
    </message>
    <message>
        <source>Average %1 R</source>
        <translation>平均 %1 R</translation>
    </message>
    <message>
        <source> · without a stop: %1</source>
        <translation> · 无止损：%1</translation>
    </message>
</context>
<context>
    <name>ReportWriter</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Warnings, listed below: %1</source>
        <translation>警告（见下方）：%1</translation>
    </message>
</context>
<context>
    <name>RunChoice</name>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 不是数字。</translation>
    </message>
    <message>
        <source>Write it like 2500.5, with a point and no commas.</source>
        <translation>请写成 2500.5 的形式，用小数点，不加逗号。</translation>
    </message>
    <message>
        <source>%1 is not a whole number of at most nine digits.</source>
        <translation>%1 不是九位以内的整数。</translation>
    </message>
    <message>
        <source>Write it like 20.</source>
        <translation>请写成 20 的形式。</translation>
    </message>
    <message>
        <source>There are two numbers for one symbol.</source>
        <translation>同一品种有两个数字。</translation>
    </message>
    <message>
        <source>Give one number, or pairs such as US30=1 NAS100=20.</source>
        <translation>请给出一个数字，或成对给出，如 US30=1 NAS100=20。</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>行情时钟</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>小数位</translation>
    </message>
    <message>
        <source>the data's</source>
        <translation>取自数据</translation>
    </message>
    <message>
        <source>Contract size</source>
        <translation>合约大小</translation>
    </message>
    <message>
        <source>the symbol's</source>
        <translation>取自品种</translation>
    </message>
    <message>
        <source>From (UTC)</source>
        <translation>起始（UTC）</translation>
    </message>
    <message>
        <source>yyyy-mm-dd</source>
        <translation>yyyy-mm-dd</translation>
    </message>
    <message>
        <source>Before (UTC)</source>
        <translation>早于（UTC）</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>余额</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Leverage</source>
        <translation>杠杆</translation>
    </message>
    <message>
        <source>Quote rate</source>
        <translation>报价货币汇率</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Ignore the drawdown pause</source>
        <translation>忽略回撤暂停</translation>
    </message>
    <message>
        <source>Spread, points</source>
        <translation>点差（点）</translation>
    </message>
    <message>
        <source>Least spread, points</source>
        <translation>最小点差（点）</translation>
    </message>
    <message>
        <source>Slippage, points</source>
        <translation>滑点（点）</translation>
    </message>
    <message>
        <source>Commission per lot</source>
        <translation>每手手续费</translation>
    </message>
    <message>
        <source>Long swap per lot</source>
        <translation>每手多头隔夜利息</translation>
    </message>
    <message>
        <source>Short swap per lot</source>
        <translation>每手空头隔夜利息</translation>
    </message>
    <message>
        <source>Calendar's clock</source>
        <translation>日历时钟</translation>
    </message>
    <message>
        <source>the file's</source>
        <translation>取自文件</translation>
    </message>
    <message>
        <source>A saved run holds its own playbook and prices.</source>
        <translation>已保存的运行自带剧本和价格。</translation>
    </message>
    <message>
        <source>Open it by itself.</source>
        <translation>请单独打开。</translation>
    </message>
    <message>
        <source>This is a second playbook, and a run has one.</source>
        <translation>这是第二个剧本，而一次运行只能有一个。</translation>
    </message>
    <message>
        <source>This is a second rulebook, and a run has one.</source>
        <translation>这是第二个规则手册，而一次运行只能有一个。</translation>
    </message>
    <message>
        <source>This is a second calendar, and a run has one.</source>
        <translation>这是第二个日历，而一次运行只能有一个。</translation>
    </message>
    <message>
        <source>Open them one at a time.</source>
        <translation>请逐个打开。</translation>
    </message>
    <message>
        <source>Daily loss limit</source>
        <translation>每日亏损限额</translation>
    </message>
    <message>
        <source>Total loss limit</source>
        <translation>总亏损限额</translation>
    </message>
    <message>
        <source>Trailing loss limit</source>
        <translation>移动亏损限额</translation>
    </message>
    <message>
        <source>The day starts at</source>
        <translation>每日起始时间</translation>
    </message>
    <message>
        <source>On the clock of</source>
        <translation>所用时钟</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>已导入的历史数据</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
</context>
<context>
    <name>SafetyBar</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Use the file</source>
        <translation>使用文件</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>保留我的编辑</translation>
    </message>
    <message>
        <source>Write it again</source>
        <translation>重新写入</translation>
    </message>
    <message>
        <source>Export a copy…</source>
        <translation>导出副本…</translation>
    </message>
    <message>
        <source>Your edits are only in memory. %1 %2 Glassbox keeps trying.</source>
        <translation>您的编辑仅存于内存中。%1 %2 Glassbox 会继续重试。</translation>
    </message>
    <message>
        <source>%1 changed on disk, and you have edits too. The text that you do not choose is kept as a version.</source>
        <translation>%1 在磁盘上已更改，而您也做了编辑。未选用的文本将保留为一个版本。</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. Its text is kept here.</source>
        <translation>%1 已被移动或删除。其文本仍保留在这里。</translation>
    </message>
</context>
<context>
    <name>SetupTeller</name>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Seen: {0}. Withheld: {1}.</source>
        <translation>可见：{0}。留出：{1}。</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Seen, before</source>
        <translation>可见，改前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>改后</translation>
    </message>
    <message>
        <source>Withheld, before</source>
        <translation>留出，改前</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Needs your explicit say</source>
        <translation>需要您明确同意</translation>
    </message>
    <message>
        <source>Before you arm it</source>
        <translation>启用之前</translation>
    </message>
    <message>
        <source>Lint</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>A reply from another chat</source>
        <translation>来自其他聊天工具的回复</translation>
    </message>
    <message>
        <source>Or use any chat, with --print-prompt and then --reply.</source>
        <translation>也可使用任意聊天工具：先用 --print-prompt，再用 --reply。</translation>
    </message>
    <message>
        <source>Nothing was changed. To take it, run refine --apply on this playbook with no question.</source>
        <translation>未作任何更改。如要采纳，请对此剧本运行 refine --apply，不带问题。</translation>
    </message>
    <message>
        <source>Saved {0} in the library as version {1}.</source>
        <translation>已将 {0} 存入库中，版本为 {1}。</translation>
    </message>
    <message>
        <source>If it is armed, the armed version goes on until you reload it.</source>
        <translation>如果它已启用，已启用的版本会继续运行，直到您重新加载。</translation>
    </message>
    <message>
        <source>This playbook has no open proposal.</source>
        <translation>此剧本没有待处理的提议。</translation>
    </message>
    <message>
        <source>Ask for one.</source>
        <translation>请先请求一个。</translation>
    </message>
    <message>
        <source>The reply gives no new playbook, so none was written.</source>
        <translation>回复中没有新剧本，因此未写入。</translation>
    </message>
    <message>
        <source>Answer it, or say more, with --continue.</source>
        <translation>请用 --continue 作答或补充说明。</translation>
    </message>
    <message>
        <source>There is no question.</source>
        <translation>未提供问题。</translation>
    </message>
    <message>
        <source>Describe a strategy, or say what to look into, in quotes.</source>
        <translation>请在引号中描述策略，或说明要研究什么。</translation>
    </message>
    <message>
        <source>--json needs a question, and stdout for itself.</source>
        <translation>--json 需要一个问题，且须独占 stdout。</translation>
    </message>
    <message>
        <source>Leave it out, or give --out a file.</source>
        <translation>请去掉它，或为 --out 指定文件。</translation>
    </message>
    <message>
        <source>No playbook is given.</source>
        <translation>未指定剧本。</translation>
    </message>
    <message>
        <source>Add --playbook FILE or --example ID.</source>
        <translation>请添加 --playbook FILE 或 --example ID。</translation>
    </message>
    <message>
        <source>Add --playbook FILE, --rules FILE or --example ID, or try glassbox-cli backtest --demo.</source>
        <translation>请添加 --playbook FILE、--rules FILE 或 --example ID，或试试 glassbox-cli backtest --demo。</translation>
    </message>
    <message>
        <source>Backtesting</source>
        <translation>正在回测</translation>
    </message>
    <message>
        <source>{0} is not a whole number of points.</source>
        <translation>{0} 不是整数点数。</translation>
    </message>
    <message>
        <source>{0} is not a number with a decimal point.</source>
        <translation>{0} 不是用小数点书写的数字。</translation>
    </message>
    <message>
        <source>{0} is not a whole number from {1} to a billion.</source>
        <translation>{0} 不是 {1} 到十亿之间的整数。</translation>
    </message>
    <message>
        <source>Else from the file's name, else the playbook's first</source>
        <translation>默认取自文件名，其次取剧本的第一个品种</translation>
    </message>
    <message>
        <source>The feed clock: ny+7, UTC, +02:00 or a name such as Europe/Athens</source>
        <translation>行情时钟：ny+7、UTC、+02:00 或 Europe/Athens 之类的名称</translation>
    </message>
    <message>
        <source>Decimals of a price; else taken from the data</source>
        <translation>价格的小数位数；默认取自数据</translation>
    </message>
    <message>
        <source>Units in a lot; needed for symbols that are not built in</source>
        <translation>每手的单位数；非内置品种必填</translation>
    </message>
    <message>
        <source>What each holds, as in date,time,open,high,low,close,-,volume</source>
        <translation>各列的内容，如 date,time,open,high,low,close,-,volume</translation>
    </message>
    <message>
        <source>How to read 01/02/2024</source>
        <translation>如何解读 01/02/2024</translation>
    </message>
    <message>
        <source>Which end of its bar a time names</source>
        <translation>时间指的是K线的哪一端</translation>
    </message>
    <message>
        <source>local reads Unix times and times with a zone on the feed clock</source>
        <translation>local 表示按行情时钟读取 Unix 时间和带时区的时间</translation>
    </message>
    <message>
        <source>skip leaves them out, and reports them</source>
        <translation>skip 表示跳过并报告这些行</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Bars or ticks; repeat for more files or symbols. Else the imported history</source>
        <translation>K线或 tick；可重复指定多个文件或品种。默认使用已导入的历史数据</translation>
    </message>
    <message>
        <source>The synthetic demo market: XAUUSD and EURUSD, a year of M1</source>
        <translation>合成演示行情：XAUUSD 和 EURUSD，一年的 M1</translation>
    </message>
    <message>
        <source>A date or time, UTC unless it says otherwise; earlier bars warm up</source>
        <translation>日期或时间，未注明则为 UTC；更早的K线用于预热</translation>
    </message>
    <message>
        <source>The end, exclusive</source>
        <translation>结束时间（不含）</translation>
    </message>
    <message>
        <source>The first balance (100000)</source>
        <translation>初始余额（100000）</translation>
    </message>
    <message>
        <source>The account's currency (USD)</source>
        <translation>账户货币（USD）</translation>
    </message>
    <message>
        <source>The account's leverage (100)</source>
        <translation>账户杠杆（100）</translation>
    </message>
    <message>
        <source>A fixed spread in place of the data's</source>
        <translation>用固定点差代替数据中的点差</translation>
    </message>
    <message>
        <source>A floor under the spread</source>
        <translation>点差下限</translation>
    </message>
    <message>
        <source>Worsens market orders and stops</source>
        <translation>使市价单和止损的成交价变差</translation>
    </message>
    <message>
        <source>Money a lot, round trip</source>
        <translation>每手金额，开平合计</translation>
    </message>
    <message>
        <source>Money a lot and night; negative is a charge</source>
        <translation>每手每晚金额；负数为扣费</translation>
    </message>
    <message>
        <source>The same for shorts</source>
        <translation>同上，用于空头</translation>
    </message>
    <message>
        <source>One unit of the quote currency, in the account's</source>
        <translation>一单位报价货币折合的账户货币</translation>
    </message>
    <message>
        <source>A pair's bars that convert profits and are not traded</source>
        <translation>用于换算盈亏、不参与交易的货币对K线</translation>
    </message>
    <message>
        <source>Period, account and costs</source>
        <translation>时间段、账户和成本</translation>
    </message>
    <message>
        <source>A rulebook: its models trade, or it gates the playbook</source>
        <translation>规则手册：由其模型交易，或为剧本做风控</translation>
    </message>
    <message>
        <source>News events as CSV, for its news filter</source>
        <translation>CSV 格式的新闻事件，供其新闻过滤器使用</translation>
    </message>
    <message>
        <source>The zone of a calendar whose times have no offsets</source>
        <translation>日历时间不带偏移时所用的时区</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>规则手册</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The trades as CSV; - is stdout</source>
        <translation>交易，CSV 格式；- 表示 stdout</translation>
    </message>
    <message>
        <source>The report as JSON; - is stdout</source>
        <translation>报告，JSON 格式；- 表示 stdout</translation>
    </message>
    <message>
        <source>The report as one page with charts; - is stdout</source>
        <translation>带图表的单页报告；- 表示 stdout</translation>
    </message>
    <message>
        <source>The conversation as JSON; - is stdout</source>
        <translation>对话，JSON 格式；- 表示 stdout</translation>
    </message>
    <message>
        <source>Start the log here</source>
        <translation>日志从此处开始</translation>
    </message>
    <message>
        <source>End the log before this</source>
        <translation>日志在此之前结束</translation>
    </message>
    <message>
        <source>Log only the ticks at which something changed</source>
        <translation>只记录有变化的 tick</translation>
    </message>
    <message>
        <source>Example:
  glassbox-cli {0} {1}</source>
        <translation>示例：
  glassbox-cli {0} {1}</translation>
    </message>
    <message>
        <source>Replaces the per-user data folder</source>
        <translation>替代当前用户的数据文件夹</translation>
    </message>
    <message>
        <source>A playbook-v1 file</source>
        <translation>playbook-v1 文件</translation>
    </message>
    <message>
        <source>A shipped playbook instead; --demo alone runs the first</source>
        <translation>改用内置剧本；仅用 --demo 时运行第一个</translation>
    </message>
    <message>
        <source>Go on entering past risk.max_drawdown_pct</source>
        <translation>超过 risk.max_drawdown_pct 后仍继续入场</translation>
    </message>
    <message>
        <source>Run a playbook or a rulebook on history and print a summary</source>
        <translation>在历史数据上运行剧本或规则手册，并输出摘要</translation>
    </message>
    <message>
        <source>The whole run, for replay, diff and Review</source>
        <translation>完整的运行，供 replay、diff 和“复盘”使用</translation>
    </message>
    <message>
        <source>Keep the run in the workspace, and journal its trades</source>
        <translation>将运行保留在工作区，并把其交易记入交易日志</translation>
    </message>
    <message>
        <source>Backtest every combination of some numbers</source>
        <translation>回测若干数值的所有组合</translation>
    </message>
    <message>
        <source>Join the shards of a sweep, and rank its rows</source>
        <translation>合并参数扫描的分片，并对各行排名</translation>
    </message>
    <message>
        <source>Choose numbers on past bars, and test them on the next</source>
        <translation>用过去的K线选定数值，再用随后的K线测试</translation>
    </message>
    <message>
        <source>A number and its range, or its values as PATH=A,B,C</source>
        <translation>一个数值及其范围，或以 PATH=A,B,C 列出取值</translation>
    </message>
    <message>
        <source>Try only so many, drawn at random</source>
        <translation>只随机抽取这么多个来尝试</translation>
    </message>
    <message>
        <source>For --random (1)</source>
        <translation>用于 --random（1）</translation>
    </message>
    <message>
        <source>Threads; else one for each core</source>
        <translation>线程数；默认每个核心一个</translation>
    </message>
    <message>
        <source>The most for indicator columns kept for reuse</source>
        <translation>缓存复用的指标列所占的上限</translation>
    </message>
    <message>
        <source>List the numbers that can be varied</source>
        <translation>列出可调整的数值</translation>
    </message>
    <message>
        <source>Run only one part of N, from 1/N</source>
        <translation>只运行 N 份中的一份，从 1/N 起</translation>
    </message>
    <message>
        <source>Every shard's file</source>
        <translation>所有分片的文件</translation>
    </message>
    <message>
        <source>A row for each combination, as CSV; else stdout</source>
        <translation>每个组合一行，CSV 格式；默认输出到 stdout</translation>
    </message>
    <message>
        <source>Rank by net_profit (the default), sharpe, profit_factor, recovery or average_r</source>
        <translation>按 net_profit（默认）、sharpe、profit_factor、recovery 或 average_r 排名</translation>
    </message>
    <message>
        <source>The length to choose on, such as 90d, 12w, 6m or 2y</source>
        <translation>用于选定数值的时长，如 90d、12w、6m 或 2y</translation>
    </message>
    <message>
        <source>The length to test on, and to move on by</source>
        <translation>用于测试的时长，也是每次前移的步长</translation>
    </message>
    <message>
        <source>Start every training window at the first bar</source>
        <translation>每个训练窗口都从第一根K线开始</translation>
    </message>
    <message>
        <source>Choose no combination with fewer in training (1)</source>
        <translation>不选训练中交易数少于此值的组合（1）</translation>
    </message>
    <message>
        <source>A row for each window, as CSV; - is stdout</source>
        <translation>每个窗口一行，CSV 格式；- 表示 stdout</translation>
    </message>
    <message>
        <source>The joined tests' daily equity, as CSV; - is stdout</source>
        <translation>各测试合并后的每日净值，CSV 格式；- 表示 stdout</translation>
    </message>
    <message>
        <source>Redraw a run's trades, to see what other luck could bring</source>
        <translation>对一次运行的交易重新抽样，看看运气不同会有什么结果</translation>
    </message>
    <message>
        <source>A saved run, in place of a playbook and data</source>
        <translation>已保存的运行，代替剧本和数据</translation>
    </message>
    <message>
        <source>{0} cannot change a saved run.</source>
        <translation>{0} 不能更改已保存的运行。</translation>
    </message>
    <message>
        <source>How many times to draw (10000)</source>
        <translation>抽样次数（10000）</translation>
    </message>
    <message>
        <source>Trades in each draw; else as many as there were</source>
        <translation>每次抽样的交易数；默认与原交易数相同</translation>
    </message>
    <message>
        <source>Only reorder the trades, drawing none twice</source>
        <translation>只重排交易顺序，不重复抽取</translation>
    </message>
    <message>
        <source>Money, or a share of the balance such as 10%</source>
        <translation>金额，或余额的比例，如 10%</translation>
    </message>
    <message>
        <source>The same seed gives the same draws (1)</source>
        <translation>种子相同，抽样结果就相同（1）</translation>
    </message>
    <message>
        <source>Print the figures as JSON</source>
        <translation>以 JSON 输出统计数据</translation>
    </message>
    <message>
        <source>Print the figures of the kept runs' trades</source>
        <translation>输出保留的运行中交易的统计数据</translation>
    </message>
    <message>
        <source>Keep these saved runs first</source>
        <translation>先保留这些已保存的运行</translation>
    </message>
    <message>
        <source>backtest (the default), paper, live, manual or practice</source>
        <translation>backtest（默认）、paper、live、manual 或 practice</translation>
    </message>
    <message>
        <source>Only this playbook's trades</source>
        <translation>仅限此剧本的交易</translation>
    </message>
    <message>
        <source>Only this symbol's</source>
        <translation>仅限此品种的交易</translation>
    </message>
    <message>
        <source>Only those of the kept run with this number</source>
        <translation>仅限此编号的保留运行中的交易</translation>
    </message>
    <message>
        <source>Print the figures and every entry as JSON</source>
        <translation>以 JSON 输出统计数据和每条记录</translation>
    </message>
    <message>
        <source>The entries as CSV; - is stdout</source>
        <translation>记录，CSV 格式；- 表示 stdout</translation>
    </message>
    <message>
        <source>Have an AI write a playbook, and test it</source>
        <translation>让 AI 编写剧本并测试</translation>
    </message>
    <message>
        <source>The strategy, in your own words</source>
        <translation>用您自己的话描述的策略</translation>
    </message>
    <message>
        <source>Ask an AI about a playbook, and test its proposal</source>
        <translation>就剧本询问 AI，并测试其提议</translation>
    </message>
    <message>
        <source>What to look into</source>
        <translation>要研究的内容</translation>
    </message>
    <message>
        <source>A shipped playbook instead</source>
        <translation>改用内置剧本</translation>
    </message>
    <message>
        <source>Save the proposal as a new version; with no question, the last one</source>
        <translation>将提议保存为新版本；不带问题时保存上一个提议</translation>
    </message>
    <message>
        <source>Accept changes to risk, size, stops, autonomy and the like</source>
        <translation>接受对风险、手数、止损、自主级别等的更改</translation>
    </message>
    <message>
        <source>Write the playbook here; - is stdout</source>
        <translation>将剧本写入此处；- 表示 stdout</translation>
    </message>
    <message>
        <source>Check a reply from any chat instead</source>
        <translation>改为检查来自任意聊天工具的回复</translation>
    </message>
    <message>
        <source>Print the reply and the evidence as JSON</source>
        <translation>以 JSON 输出回复和依据</translation>
    </message>
    <message>
        <source>Print it, and send nothing</source>
        <translation>只输出，不发送任何内容</translation>
    </message>
    <message>
        <source>Send the chat so far too</source>
        <translation>同时发送此前的聊天内容</translation>
    </message>
    <message>
        <source>Print a saved run's conversation at one tick, or step through it</source>
        <translation>输出已保存的运行在某个 tick 的对话，或逐步查看</translation>
    </message>
    <message>
        <source>A saved run</source>
        <translation>已保存的运行</translation>
    </message>
    <message>
        <source>The tick at this time, UTC unless it says otherwise</source>
        <translation>此时间的 tick，未注明则为 UTC</translation>
    </message>
    <message>
        <source>The tick of this number, from 1</source>
        <translation>此编号的 tick，从 1 起</translation>
    </message>
    <message>
        <source>Restore this checkpoint, and step on from it</source>
        <translation>恢复此检查点，并从该处继续步进</translation>
    </message>
    <message>
        <source>Name the tick of --at or --tick, in the file</source>
        <translation>在文件中为 --at 或 --tick 指定的 tick 命名</translation>
    </message>
    <message>
        <source>List the file's checkpoints and bookmarks</source>
        <translation>列出文件中的检查点和书签</translation>
    </message>
    <message>
        <source>Print JSON: a tick's events and the state after it, or the list</source>
        <translation>输出 JSON：某个 tick 的事件及其后的状态，或列表</translation>
    </message>
    <message>
        <source>Find the first tick at which two runs decide differently</source>
        <translation>找出两次运行首次决策不同的 tick</translation>
    </message>
    <message>
        <source>Two saved runs</source>
        <translation>两个已保存的运行</translation>
    </message>
    <message>
        <source>Run armed playbooks on MetaTrader 5, or on paper</source>
        <translation>在 MetaTrader 5 或模拟账户上运行已启用的剧本</translation>
    </message>
    <message>
        <source>A playbook to arm; it stays armed across restarts</source>
        <translation>要启用的剧本；重启后仍保持启用</translation>
    </message>
    <message>
        <source>A shipped playbook to arm</source>
        <translation>要启用的内置剧本</translation>
    </message>
    <message>
        <source>signal_only (the default), semi_auto or full_auto (the default on paper)</source>
        <translation>signal_only（默认）、semi_auto 或 full_auto（模拟时的默认值）</translation>
    </message>
    <message>
        <source>A symbol to arm on, in place of the playbook's</source>
        <translation>要在其上启用的品种，代替剧本中的品种</translation>
    </message>
    <message>
        <source>Allows trading the real account with this login</source>
        <translation>允许在此登录账号的真实账户上交易</translation>
    </message>
    <message>
        <source>A playbook that is to open nothing more</source>
        <translation>不再开新仓的剧本</translation>
    </message>
    <message>
        <source>Trade on paper, at the terminal's quotes</source>
        <translation>按终端报价进行模拟交易</translation>
    </message>
    <message>
        <source>The Expert Advisor's (5555)</source>
        <translation>EA 的端口（5555）</translation>
    </message>
    <message>
        <source>The Expert Advisor's (5556)</source>
        <translation>EA 的端口（5556）</translation>
    </message>
    <message>
        <source>The base bars of a symbol that is new to the workspace (M1)</source>
        <translation>工作区中新品种的基础K线（M1）</translation>
    </message>
    <message>
        <source>Terminal, whose token is in GLASSBOX_MT5_TOKEN</source>
        <translation>终端，其令牌在 GLASSBOX_MT5_TOKEN 中</translation>
    </message>
    <message>
        <source>Of a replay, in times real time; else as fast as it goes</source>
        <translation>回放速度，为实时的倍数；默认尽可能快</translation>
    </message>
    <message>
        <source>Serve the REST API on 127.0.0.1</source>
        <translation>在 127.0.0.1 上提供 REST API</translation>
    </message>
    <message>
        <source>0 takes any that is free (8765)</source>
        <translation>0 表示任选空闲端口（8765）</translation>
    </message>
    <message>
        <source>Arm at the terminal's quotes, and not on the synthetic demo market</source>
        <translation>按终端报价启用，而不用合成演示行情</translation>
    </message>
    <message>
        <source>The server's clock</source>
        <translation>服务器时钟</translation>
    </message>
    <message>
        <source>Stop all entries, and close what the live engine holds</source>
        <translation>停止所有入场，并平掉实盘引擎的持仓</translation>
    </message>
    <message>
        <source>Turn the kill switch off again</source>
        <translation>解除紧急停止</translation>
    </message>
    <message>
        <source>How long to wait for the broker (30)</source>
        <translation>等待经纪商的时长（30）</translation>
    </message>
    <message>
        <source>List the recorded days of live trading, or save one for Review</source>
        <translation>列出已记录的实盘交易日，或保存其中一天供“复盘”使用</translation>
    </message>
    <message>
        <source>A number from the list</source>
        <translation>列表中的编号</translation>
    </message>
    <message>
        <source>Where to save it</source>
        <translation>保存位置</translation>
    </message>
    <message>
        <source>The days of paper trading</source>
        <translation>模拟交易的交易日</translation>
    </message>
    <message>
        <source>Tell what is wrong with a playbook or rulebook; with data, measure a playbook too</source>
        <translation>指出剧本或规则手册的问题；提供数据时还会测量剧本</translation>
    </message>
    <message>
        <source>A playbook-v1 file, or a rulebook (.yaml)</source>
        <translation>playbook-v1 文件，或规则手册（.yaml）</translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation>以 JSON 输出检查结果</translation>
    </message>
    <message>
        <source>Write a playbook again with even indentation, losing nothing</source>
        <translation>以统一缩进重写剧本，不丢失任何内容</translation>
    </message>
    <message>
        <source>Where to write it; else stdout</source>
        <translation>写入位置；默认输出到 stdout</translation>
    </message>
    <message>
        <source>List the shipped playbooks and rulebooks, or print one to start from</source>
        <translation>列出内置剧本和规则手册，或输出其中一个作为起点</translation>
    </message>
    <message>
        <source>The example to print</source>
        <translation>要输出的示例</translation>
    </message>
    <message>
        <source>Tell how a price file is read, and what is odd in it</source>
        <translation>说明价格文件的读取方式及其中的异常</translation>
    </message>
    <message>
        <source>Merge price files into the workspace's history</source>
        <translation>将价格文件合并到工作区的历史数据中</translation>
    </message>
    <message>
        <source>For bars that are stored with other values</source>
        <translation>用于已存储但数值不同的K线</translation>
    </message>
    <message>
        <source>Bars or ticks, as text</source>
        <translation>文本格式的K线或 tick</translation>
    </message>
    <message>
        <source>List the imported history, or delete a symbol's</source>
        <translation>列出已导入的历史数据，或删除某品种的历史数据</translation>
    </message>
    <message>
        <source>Delete this symbol's bars</source>
        <translation>删除此品种的K线</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Print an indicator's values as CSV</source>
        <translation>以 CSV 输出指标值</translation>
    </message>
    <message>
        <source>The indicator, such as RSI</source>
        <translation>指标，如 RSI</translation>
    </message>
    <message>
        <source>One of its parameters</source>
        <translation>它的一个参数</translation>
    </message>
    <message>
        <source>Print bars as CSV, in UTC</source>
        <translation>以 CSV 输出K线，时间为 UTC</translation>
    </message>
    <message>
        <source>M1, M5, M15, M30, H1, H4, D1 or W1; else the data's own</source>
        <translation>M1、M5、M15、M30、H1、H4、D1 或 W1；默认为数据自身的周期</translation>
    </message>
    <message>
        <source>See glassbox-cli {0} --help.</source>
        <translation>请参阅 glassbox-cli {0} --help。</translation>
    </message>
    <message>
        <source>No command is given.</source>
        <translation>未指定命令。</translation>
    </message>
    <message>
        <source>There is no command {0}.</source>
        <translation>没有命令 {0}。</translation>
    </message>
    <message>
        <source>See glassbox-cli --help.</source>
        <translation>请参阅 glassbox-cli --help。</translation>
    </message>
    <message>
        <source>Glassbox: backtest, check and trade playbooks, with no display.</source>
        <translation>Glassbox：无需图形界面，即可回测、检查剧本并用其交易。</translation>
    </message>
    <message>
        <source>Example:
  glassbox-cli backtest --demo</source>
        <translation>示例：
  glassbox-cli backtest --demo</translation>
    </message>
    <message>
        <source>{0} · tick {1} of {2}</source>
        <translation>{0} · tick {1} / {2}</translation>
    </message>
    <message>
        <source>{0} closed</source>
        <translation>{0} 已收盘</translation>
    </message>
    <message>
        <source>No event is stored for this tick.</source>
        <translation>此 tick 没有存储的事件。</translation>
    </message>
    <message>
        <source>Balance {0}, equity {1}, margin {2}. Trades: {3} ({4} won, {5} lost). Max drawdown {6}.</source>
        <translation>余额 {0}，净值 {1}，保证金 {2}。交易：{3}（盈利 {4}，亏损 {5}）。最大回撤 {6}。</translation>
    </message>
    <message>
        <source>Phase {0}</source>
        <translation>阶段 {0}</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>挂单</translation>
    </message>
    <message>
        <source>tick {0}</source>
        <translation>tick {0}</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>This run has no named checkpoint and no bookmark.</source>
        <translation>本次运行没有命名的检查点，也没有书签。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>{0}  open {1}  high {2}  low {3}  close {4}</source>
        <translation>{0}  开 {1}  高 {2}  低 {3}  收 {4}</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Nothing odd was found.</source>
        <translation>未发现异常。</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>not named</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>K线</translation>
    </message>
    <message>
        <source>{0}, of {1} ticks</source>
        <translation>{0}，来自 {1} 个 tick</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>小数位</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>in the file</source>
        <translation>文件自带</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>行情时钟</translation>
    </message>
    <message>
        <source>First</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Timeframe</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>数据空缺</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Conflicts, in which the stored bar was kept</source>
        <translation>冲突（保留了已存K线）</translation>
    </message>
    <message>
        <source>Conflicts, in which the file's bar was taken</source>
        <translation>冲突（采用了文件中的K线）</translation>
    </message>
    <message>
        <source>Mind</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>正在存储</translation>
    </message>
    <message>
        <source>There is no imported history. Add some with glassbox-cli import FILE.</source>
        <translation>没有已导入的历史数据。请用 glassbox-cli import FILE 添加。</translation>
    </message>
    <message>
        <source>The runs cover different periods, so they have no tick to compare.</source>
        <translation>两次运行覆盖的时间段不同，没有可比较的 tick。</translation>
    </message>
    <message>
        <source>They first decide differently at {0}.</source>
        <translation>两者在 {0} 首次决策不同。</translation>
    </message>
    <message>
        <source>They decide alike at every tick from {0} to {1}.</source>
        <translation>从 {0} 到 {1}，两者在每个 tick 的决策都相同。</translation>
    </message>
    <message>
        <source>Only the period that both cover was compared.</source>
        <translation>只比较了两者共同覆盖的时间段。</translation>
    </message>
    <message>
        <source>Their phases have different names, so only orders were compared.</source>
        <translation>两者的阶段名称不同，因此只比较了订单。</translation>
    </message>
    <message>
        <source>It has no bar at that time.</source>
        <translation>它在该时间没有K线。</translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation>净利润</translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation>最大回撤</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Win rate, %</source>
        <translation>胜率，%</translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation>盈利因子</translation>
    </message>
    <message>
        <source>Average trade</source>
        <translation>平均每笔盈亏</translation>
    </message>
    <message>
        <source>Average R</source>
        <translation>平均 R</translation>
    </message>
    <message>
        <source>Average cost</source>
        <translation>平均成本</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>另有 {0} 项</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>从 A 到 B</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>95% range</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>净盈亏</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>保留的运行</translation>
    </message>
    <message>
        <source>Entry conditions: {0}</source>
        <translation>入场条件：{0}</translation>
    </message>
    <message>
        <source>{0}: {1}.</source>
        <translation>{0}：{1}。</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>统计数据</translation>
    </message>
    <message>
        <source>Excursions</source>
        <translation>浮动盈亏幅度</translation>
    </message>
    <message>
        <source>Keep a run with backtest --journal.</source>
        <translation>请用 backtest --journal 保留运行。</translation>
    </message>
    <message>
        <source>The journal has nothing of the playbook {0}.</source>
        <translation>交易日志中没有剧本 {0} 的记录。</translation>
    </message>
    <message>
        <source>The journal has no trade on {0}.</source>
        <translation>交易日志中没有 {0} 的交易。</translation>
    </message>
    <message>
        <source>There is no kept run {0}.</source>
        <translation>没有保留的运行 {0}。</translation>
    </message>
    <message>
        <source>See their numbers with glassbox-cli journal.</source>
        <translation>请用 glassbox-cli journal 查看其编号。</translation>
    </message>
    <message>
        <source>{0} is in the journal already, as run {1}.</source>
        <translation>{0} 已在交易日志中，为运行 {1}。</translation>
    </message>
    <message>
        <source>{0} is now in the journal, as run {1}.</source>
        <translation>{0} 现已记入交易日志，为运行 {1}。</translation>
    </message>
    <message>
        <source>{0}: none in the journal.</source>
        <translation>{0}：交易日志中没有。</translation>
    </message>
    <message>
        <source>The journal has no trades. Keep a run with backtest --journal, or add a saved one with journal --add F.gbrun.</source>
        <translation>交易日志中没有交易。请用 backtest --journal 保留运行，或用 journal --add F.gbrun 添加已保存的运行。</translation>
    </message>
    <message>
        <source>No trade in the journal matches.</source>
        <translation>交易日志中没有匹配的交易。</translation>
    </message>
    <message>
        <source>Keeping the run</source>
        <translation>正在保留运行</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>There is no source {0}.</source>
        <translation>没有来源 {0}。</translation>
    </message>
    <message>
        <source>Use backtest, paper, live, manual or practice.</source>
        <translation>请使用 backtest、paper、live、manual 或 practice。</translation>
    </message>
    <message>
        <source>--json and --csv go to the same place.</source>
        <translation>--json 和 --csv 输出到了同一位置。</translation>
    </message>
    <message>
        <source>Give --csv a file of its own.</source>
        <translation>请为 --csv 单独指定文件。</translation>
    </message>
    <message>
        <source>A flag is given that only a replay takes.</source>
        <translation>指定了仅适用于回放的选项。</translation>
    </message>
    <message>
        <source>Add --demo or --data, or leave it out. On a terminal, --on chooses the symbols.</source>
        <translation>请添加 --demo 或 --data，或去掉该选项。连接终端时，用 --on 选择品种。</translation>
    </message>
    <message>
        <source>A replay starts with nothing armed, and runs on its data's own timeframe.</source>
        <translation>回放开始时没有任何已启用的内容，并按其数据自身的周期运行。</translation>
    </message>
    <message>
        <source>Give --arm, --example or --rules, and neither --disarm nor --timeframe.</source>
        <translation>请指定 --arm、--example 或 --rules，且不要指定 --disarm 和 --timeframe。</translation>
    </message>
    <message>
        <source>--autonomy, --on and --confirm-real are for the playbooks that are being armed.</source>
        <translation>--autonomy、--on 和 --confirm-real 用于正要启用的剧本。</translation>
    </message>
    <message>
        <source>Add --arm.</source>
        <translation>请添加 --arm。</translation>
    </message>
    <message>
        <source>{0} is not a login.</source>
        <translation>{0} 不是登录账号。</translation>
    </message>
    <message>
        <source>Give --confirm-real the account's number.</source>
        <translation>请为 --confirm-real 指定账户号码。</translation>
    </message>
    <message>
        <source>{0} is not a timeframe.</source>
        <translation>{0} 不是周期。</translation>
    </message>
    <message>
        <source>--speed, --balance or a cost is out of range.</source>
        <translation>--speed、--balance 或某项成本超出范围。</translation>
    </message>
    <message>
        <source>Speed and balance start at 0.01, and slippage and commission at 0.</source>
        <translation>速度和余额最小为 0.01，滑点和手续费最小为 0。</translation>
    </message>
    <message>
        <source>{0} is not a level of autonomy.</source>
        <translation>{0} 不是自主级别。</translation>
    </message>
    <message>
        <source>{0} has warnings; glassbox-cli lint shows them.</source>
        <translation>{0} 有警告；可用 glassbox-cli lint 查看。</translation>
    </message>
    <message>
        <source>Another of these playbooks has the id {0}.</source>
        <translation>这些剧本中已有另一个的 id 为 {0}。</translation>
    </message>
    <message>
        <source>Give each an id of its own.</source>
        <translation>请为每个剧本指定不同的 id。</translation>
    </message>
    <message>
        <source>There is no token for the terminal.</source>
        <translation>没有终端令牌。</translation>
    </message>
    <message>
        <source>Set GLASSBOX_MT5_TOKEN to the one in the Expert Advisor's inputs, or practise with --demo.</source>
        <translation>请将 GLASSBOX_MT5_TOKEN 设为 EA 输入参数中的令牌，或用 --demo 练习。</translation>
    </message>
    <message>
        <source>What is held keeps its stop and target at the broker, but nothing manages it until glassbox-cli live runs again.</source>
        <translation>持仓的止损和止盈仍保留在经纪商处，但在 glassbox-cli live 再次运行之前不会得到管理。</translation>
    </message>
    <message>
        <source>Nothing is armed.</source>
        <translation>未启用任何内容。</translation>
    </message>
    <message>
        <source>Arm a playbook with --arm.</source>
        <translation>请用 --arm 启用剧本。</translation>
    </message>
    <message>
        <source>Waiting for the terminal on ports {0} and {1}.</source>
        <translation>正在端口 {0} 和 {1} 上等待终端。</translation>
    </message>
    <message>
        <source>The demo market is synthetic: its results say nothing of real markets.</source>
        <translation>演示行情是合成的：其结果不能说明真实市场的任何情况。</translation>
    </message>
    <message>
        <source>No live engine has ever run in this workspace, so nothing was changed.</source>
        <translation>此工作区从未运行过实盘引擎，因此未作任何更改。</translation>
    </message>
    <message>
        <source>Give the --workspace that glassbox-cli live was given.</source>
        <translation>请指定与 glassbox-cli live 相同的 --workspace。</translation>
    </message>
    <message>
        <source>The kill switch is off. Armed playbooks may enter again.</source>
        <translation>紧急停止已解除。已启用的剧本可以再次入场。</translation>
    </message>
    <message>
        <source>The kill switch is on, but the running engine has not answered.</source>
        <translation>紧急停止已开启，但运行中的引擎尚未响应。</translation>
    </message>
    <message>
        <source>Check the positions in MetaTrader.</source>
        <translation>请在 MetaTrader 中检查持仓。</translation>
    </message>
    <message>
        <source>The kill switch is on, and nothing is held. It stays on until glassbox-cli kill --reset.</source>
        <translation>紧急停止已开启，且没有持仓。它将保持开启，直到运行 glassbox-cli kill --reset。</translation>
    </message>
    <message>
        <source>The engine keeps trying. If the market is closed, they close when it opens.</source>
        <translation>引擎会继续重试。如果已休市，将在开市时平仓。</translation>
    </message>
    <message>
        <source>No live engine is running, and there is no token to reach the terminal with. Set GLASSBOX_MT5_TOKEN and run this again, or close them in MetaTrader.</source>
        <translation>没有实盘引擎在运行，也没有用于连接终端的令牌。请设置 GLASSBOX_MT5_TOKEN 后再次运行此命令，或在 MetaTrader 中平仓。</translation>
    </message>
    <message>
        <source>The terminal cannot be reached, and nothing keeps trying. Close them in MetaTrader, or run this again.</source>
        <translation>无法连接终端，也没有程序在继续重试。请在 MetaTrader 中平仓，或再次运行此命令。</translation>
    </message>
    <message>
        <source>The broker has not closed them, and nothing keeps trying. Start glassbox-cli live, which does.</source>
        <translation>经纪商尚未将其平仓，也没有程序在继续重试。请启动 glassbox-cli live，它会继续重试。</translation>
    </message>
    <message>
        <source>The terminal cannot be reached. They are closed as soon as it can.</source>
        <translation>无法连接终端。一旦连上即会平仓。</translation>
    </message>
    <message>
        <source>The kill switch is on, but these are not closed yet: {0}.</source>
        <translation>紧急停止已开启，但以下各项尚未平仓：{0}。</translation>
    </message>
    <message>
        <source>{0} is not the number of a day.</source>
        <translation>{0} 不是交易日的编号。</translation>
    </message>
    <message>
        <source>glassbox-cli days lists them.</source>
        <translation>可用 glassbox-cli days 列出。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>First bar</source>
        <translation>第一根K线</translation>
    </message>
    <message>
        <source>Last bar</source>
        <translation>最后一根K线</translation>
    </message>
    <message>
        <source>No day has been recorded here.</source>
        <translation>这里尚未记录任何交易日。</translation>
    </message>
    <message>
        <source>PAPER</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>No account yet</source>
        <translation>尚无账户</translation>
    </message>
    <message>
        <source>REAL {0} at {1}</source>
        <translation>【真实】账户 {0}（{1}）</translation>
    </message>
    <message>
        <source>DEMO {0} at {1}</source>
        <translation>演示账户 {0}（{1}）</translation>
    </message>
    <message>
        <source>proposal {0}: {1}</source>
        <translation>提议 {0}：{1}</translation>
    </message>
    <message>
        <source>unfilled: {0}</source>
        <translation>未成交：{0}</translation>
    </message>
    <message>
        <source>, balance {0}.</source>
        <translation>，余额 {0}。</translation>
    </message>
    <message>
        <source>The kill switch is on.</source>
        <translation>紧急停止已开启。</translation>
    </message>
    <message>
        <source>Autonomy</source>
        <translation>自主级别</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>入场</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>持有</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>{0} is not a command.</source>
        <translation>{0} 不是命令。</translation>
    </message>
    <message>
        <source>Type status, approve N, reject N, reload ID, close ID, resume ID, disarm ID, kill or quit.</source>
        <translation>请输入 status、approve N、reject N、reload ID、close ID、resume ID、disarm ID、kill 或 quit。</translation>
    </message>
    <message>
        <source>No playbook with the id {0} is armed.</source>
        <translation>没有 id 为 {0} 的已启用剧本。</translation>
    </message>
    <message>
        <source>The status shows those that are.</source>
        <translation>status 会显示已启用的剧本。</translation>
    </message>
    <message>
        <source>A rulebook is reloaded whenever its file is saved.</source>
        <translation>规则手册的文件每次保存时都会重新加载。</translation>
    </message>
    <message>
        <source>Its id is now {0}, not {1}.</source>
        <translation>其 id 现在是 {0}，而不是 {1}。</translation>
    </message>
    <message>
        <source>The armed version goes on. Put the id back, and reload again.</source>
        <translation>已启用的版本继续运行。请改回 id，再重新加载。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法执行此操作。</translation>
    </message>
    <message>
        <source>Use less data, or close other programs.</source>
        <translation>请减少数据量，或关闭其他程序。</translation>
    </message>
    <message>
        <source>{0} cannot be {1}.</source>
        <translation>{0} 不能为 {1}。</translation>
    </message>
    <message>
        <source>Give a plain number, or SYMBOL=number.</source>
        <translation>请给出一个数字，或 SYMBOL=数字。</translation>
    </message>
    <message>
        <source>There is no example {0}.</source>
        <translation>没有示例 {0}。</translation>
    </message>
    <message>
        <source>Writing the log</source>
        <translation>正在写入日志</translation>
    </message>
    <message>
        <source>{0} and {1} go to the same place.</source>
        <translation>{0} 和 {1} 输出到了同一位置。</translation>
    </message>
    <message>
        <source>Give each a file of its own.</source>
        <translation>请分别指定不同的文件。</translation>
    </message>
    <message>
        <source>An output would replace this input.</source>
        <translation>某个输出会覆盖此输入。</translation>
    </message>
    <message>
        <source>Write to another file.</source>
        <translation>请写入其他文件。</translation>
    </message>
    <message>
        <source>Saving the run</source>
        <translation>正在保存运行</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Nothing is wrong with {0}.</source>
        <translation>{0} 没有问题。</translation>
    </message>
    <message>
        <source>Errors: {0}. Warnings: {1}.</source>
        <translation>错误：{0}。警告：{1}。</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>The data was not used: to measure a rulebook, run backtest --rules.</source>
        <translation>未使用数据：要测量规则手册，请运行 backtest --rules。</translation>
    </message>
    <message>
        <source>--save-checkpoint needs a tick.</source>
        <translation>--save-checkpoint 需要一个 tick。</translation>
    </message>
    <message>
        <source>Add --at TIME or --tick N.</source>
        <translation>请添加 --at TIME 或 --tick N。</translation>
    </message>
    <message>
        <source>An output and the conversation would both go to stdout.</source>
        <translation>某个输出和对话都将写到 stdout。</translation>
    </message>
    <message>
        <source>Give the output a file.</source>
        <translation>请为该输出指定文件。</translation>
    </message>
    <message>
        <source>Opening the run</source>
        <translation>正在打开运行</translation>
    </message>
    <message>
        <source>  next [N], or Enter   Step forward
  back [N]             Step back
  change, trade, refusal   Go to the next one
  go TIME, go N        Go to a time or a tick
  run                  Run on to the end, telling what changes
  why                  Every rule of this tick, with its values
  state                The account, positions and variables after this tick
  save NAME            Name this tick as a checkpoint, in the file
  restore NAME         Go to a checkpoint
  note TEXT            Bookmark this tick, in the file
  list                 The checkpoints and bookmarks
  quit
</source>
        <translation>  next [N] 或 Enter    前进
  back [N]             后退
  change, trade, refusal   跳到下一个变化、交易或拒绝
  go TIME, go N        跳到某个时间或 tick
  run                  运行到结尾，并显示变化
  why                  此 tick 的每条规则及其数值
  state                此 tick 之后的账户、持仓和变量
  save NAME            在文件中将此 tick 命名为检查点
  restore NAME         跳到检查点
  note TEXT            在文件中为此 tick 添加书签
  list                 检查点和书签
  quit
</translation>
    </message>
    <message>
        <source>{0} is not within this run's ticks.</source>
        <translation>{0} 不在本次运行的 tick 范围内。</translation>
    </message>
    <message>
        <source>Give a whole number from 1 to {0}.</source>
        <translation>请给出 1 到 {0} 之间的整数。</translation>
    </message>
    <message>
        <source>Enter steps on; help lists the commands.</source>
        <translation>按 Enter 前进；输入 help 列出命令。</translation>
    </message>
    <message>
        <source>This run no longer reproduces, so only its stored events are known.</source>
        <translation>本次运行已无法重现，因此只能得知其存储的事件。</translation>
    </message>
    <message>
        <source>Use change or trade to go through them.</source>
        <translation>请用 change 或 trade 逐个查看。</translation>
    </message>
    <message>
        <source>There is no later one.</source>
        <translation>后面没有了。</translation>
    </message>
    <message>
        <source>There is no checkpoint {0}.</source>
        <translation>没有检查点 {0}。</translation>
    </message>
    <message>
        <source>Name one with --save-checkpoint.</source>
        <translation>请用 --save-checkpoint 命名一个。</translation>
    </message>
    <message>
        <source>A checkpoint needs a name.</source>
        <translation>检查点需要名称。</translation>
    </message>
    <message>
        <source>Give one, as in: save before-the-loss</source>
        <translation>请给出名称，例如：save before-the-loss</translation>
    </message>
    <message>
        <source>No number is chosen to vary.</source>
        <translation>未选择要调整的数值。</translation>
    </message>
    <message>
        <source>Add --vary PATH=FROM:TO:STEP; glassbox-cli sweep --list shows the paths.</source>
        <translation>请添加 --vary PATH=FROM:TO:STEP；glassbox-cli sweep --list 可显示路径。</translation>
    </message>
    <message>
        <source>Combinations that cannot run: {0}. In row {1}: {2}</source>
        <translation>无法运行的组合：{0}。第 {1} 行：{2}</translation>
    </message>
    <message>
        <source>Combinations that the drawdown pause stopped early: {0}. Add --no-drawdown-pause to compare all over the whole period.</source>
        <translation>因回撤暂停而提前停止的组合：{0}。添加 --no-drawdown-pause 可在整个时间段上比较所有组合。</translation>
    </message>
    <message>
        <source>Rows taken from an interrupted run of this sweep: {0}.</source>
        <translation>取自此参数扫描先前中断的运行的行数：{0}。</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描参数</translation>
    </message>
    <message>
        <source>Shard {0}/{1}: {2} of {3} rows.</source>
        <translation>分片 {0}/{1}：{3} 行中的 {2} 行。</translation>
    </message>
    <message>
        <source>Walking forward</source>
        <translation>正在前推测试</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在抽样</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Combinations: {0}, of which {1} made a profit.</source>
        <translation>组合：{0} 个，其中 {1} 个盈利。</translation>
    </message>
    <message>
        <source>None has trades and a {0} to rank by.</source>
        <translation>没有任何组合既有交易又有可供排名的 {0}。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相邻组合</translation>
    </message>
    <message>
        <source>Deflated Sharpe</source>
        <translation>折减夏普</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>By luck alone, the best of {0} trials would show a Sharpe ratio of {1:.2f}. The deflated Sharpe ratio is the chance that a row truly beats that; under 95% it is no evidence of an edge.</source>
        <translation>仅凭运气，{0} 次试验中的最佳者也会有 {1:.2f} 的夏普比率。折减夏普比率是某一行真正超过该值的概率；低于 95% 就不能证明存在优势。</translation>
    </message>
    <message>
        <source>Test from</source>
        <translation>测试起始</translation>
    </message>
    <message>
        <source>In training</source>
        <translation>训练期</translation>
    </message>
    <message>
        <source>In the test</source>
        <translation>测试期</translation>
    </message>
    <message>
        <source>Balance after</source>
        <translation>期末余额</translation>
    </message>
    <message>
        <source>Chosen by {0}</source>
        <translation>按 {0} 选定</translation>
    </message>
    <message>
        <source>The tests, joined</source>
        <translation>各测试合并</translation>
    </message>
    <message>
        <source>Sharpe ratio</source>
        <translation>夏普比率</translation>
    </message>
    <message>
        <source>Windows with a profit</source>
        <translation>盈利的窗口</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>Profit a day, against training</source>
        <translation>日均盈亏，相对于训练期</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>百分位</translation>
    </message>
    <message>
        <source>The run itself</source>
        <translation>运行本身</translation>
    </message>
    <message>
        <source>Ending with a loss</source>
        <translation>以亏损告终</translation>
    </message>
    <message>
        <source>Falling {0} under the first balance</source>
        <translation>比初始余额下跌 {0}</translation>
    </message>
    <message>
        <source>Falling {0} from a peak</source>
        <translation>从峰值下跌 {0}</translation>
    </message>
    <message>
        <source>{0} draws of {1} trades</source>
        <translation>{0} 次抽样，每次 {1} 笔交易</translation>
    </message>
    <message>
        <source>The chance of</source>
        <translation>发生概率</translation>
    </message>
    <message>
        <source>Falls are measured between closed trades, which are drawn independently. Open losses and losing streaks make real falls deeper.</source>
        <translation>跌幅按已平仓交易计算，各笔交易独立抽取。浮动亏损和连续亏损会使实际跌幅更深。</translation>
    </message>
    <message>
        <source>Set GLASSBOX_MT5_TOKEN to the one in the Expert Advisor's inputs, or leave --paper out.</source>
        <translation>请将 GLASSBOX_MT5_TOKEN 设为 EA 输入参数中的令牌，或去掉 --paper。</translation>
    </message>
    <message>
        <source>Serving the REST API at {0}</source>
        <translation>正在 {0} 提供 REST API</translation>
    </message>
    <message>
        <source>Token: {0}</source>
        <translation>令牌：{0}</translation>
    </message>
    <message>
        <source>The token is the one in GLASSBOX_API_TOKEN.</source>
        <translation>令牌取自 GLASSBOX_API_TOKEN。</translation>
    </message>
    <message>
        <source>Playbooks are armed on paper, at the terminal's quotes.</source>
        <translation>剧本以模拟方式启用，使用终端报价。</translation>
    </message>
    <message>
        <source>Playbooks are armed on paper, on the synthetic demo market.</source>
        <translation>剧本以模拟方式启用，使用合成演示行情。</translation>
    </message>
    <message>
        <source>Final balance</source>
        <translation>最终余额</translation>
    </message>
    <message>
        <source>from {0}</source>
        <translation>初始为 {0}</translation>
    </message>
    <message>
        <source>{0:.2f}% of its peak</source>
        <translation>峰值的 {0:.2f}%</translation>
    </message>
    <message>
        <source>{0} won, {1} lost, {2} even</source>
        <translation>盈利 {0}，亏损 {1}，保本 {2}</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>most losses in a row: {0}</source>
        <translation>最多连续亏损：{0}</translation>
    </message>
    <message>
        <source>{0} won, {1} lost</source>
        <translation>盈利 {0}，亏损 {1}</translation>
    </message>
    <message>
        <source>{0} R, held for {1}</source>
        <translation>{0} R，持仓 {1}</translation>
    </message>
    <message>
        <source>in all: spread {0}, slippage {1}, commission {2}</source>
        <translation>合计：点差 {0}，滑点 {1}，手续费 {2}</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>隔夜利息</translation>
    </message>
    <message>
        <source>Unfilled orders</source>
        <translation>未成交订单</translation>
    </message>
    <message>
        <source>Capped lots</source>
        <translation>手数受限</translation>
    </message>
    <message>
        <source>risk.max_lot kept these orders under their risk_pct</source>
        <translation>risk.max_lot 使这些订单的风险低于其 risk_pct</translation>
    </message>
    <message>
        <source>Refused entries</source>
        <translation>被拒绝的入场</translation>
    </message>
    <message>
        <source>True</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已阻止</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>阻止率</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续次数</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Profit with</source>
        <translation>使用时盈亏</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>不使用时</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Hold rules</source>
        <translation>持有规则</translation>
    </message>
    <message>
        <source>{0} {1}, {2} to {3}: {4} bars in {5:.0f} ms</source>
        <translation>{0} {1}，{2} 至 {3}：{4} 根K线，用时 {5:.0f} 毫秒</translation>
    </message>
    <message>
        <source>Why there was no trade</source>
        <translation>没有交易的原因</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估次数</translation>
    </message>
    <message>
        <source>Sole blocker</source>
        <translation>唯一阻碍</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>Check that there is room where it goes.</source>
        <translation>请检查目标位置是否有足够空间。</translation>
    </message>
    <message>
        <source>warning: {0}</source>
        <translation>警告：{0}</translation>
    </message>
    <message>
        <source>error: {0}</source>
        <translation>错误：{0}</translation>
    </message>
    <message>
        <source>There is no view called {0}.</source>
        <translation>没有名为 {0} 的视图。</translation>
    </message>
    <message>
        <source>See glassbox --help.</source>
        <translation>请参阅 glassbox --help。</translation>
    </message>
    <message>
        <source>There is no display for the window.</source>
        <translation>没有可显示窗口的图形环境。</translation>
    </message>
    <message>
        <source>Use glassbox-cli, or add --screenshot F.png.</source>
        <translation>请使用 glassbox-cli，或添加 --screenshot F.png。</translation>
    </message>
    <message>
        <source>The server's answer is not a list of models.</source>
        <translation>服务器的响应不是模型列表。</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>请检查地址。</translation>
    </message>
    <message>
        <source>The reply was cut off at the model's limit, so nothing was changed.</source>
        <translation>回复因达到模型上限而被截断，因此未作任何更改。</translation>
    </message>
    <message>
        <source>Ask for less, clear the chat, or choose a model with a larger context.</source>
        <translation>请减少要求、清空聊天，或选择上下文更大的模型。</translation>
    </message>
    <message>
        <source>The model declined to answer, so nothing was changed.</source>
        <translation>模型拒绝回答，因此未作任何更改。</translation>
    </message>
    <message>
        <source>Put the question another way.</source>
        <translation>请换一种方式提问。</translation>
    </message>
    <message>
        <source>The reply is incomplete: the server reported "{0}".</source>
        <translation>回复不完整：服务器报告“{0}”。</translation>
    </message>
    <message>
        <source>The reply is incomplete: the server fell silent.</source>
        <translation>回复不完整：服务器不再响应。</translation>
    </message>
    <message>
        <source>The reply is incomplete: it broke off before its end.</source>
        <translation>回复不完整：在结束前中断了。</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again.</source>
        <translation>未作任何更改。请重试。</translation>
    </message>
    <message>
        <source>You can type a model's id in the AI settings, or set GLASSBOX_AI_MODEL.</source>
        <translation>您可以在 AI 设置中输入模型 id，或设置 GLASSBOX_AI_MODEL。</translation>
    </message>
    <message>
        <source>No model is chosen, and the server lists {0}.</source>
        <translation>未选择模型，服务器列出了 {0}。</translation>
    </message>
    <message>
        <source>Check the account's billing and spend limit with the provider.</source>
        <translation>请向提供商核查账户的账单和消费限额。</translation>
    </message>
    <message>
        <source>If the prompt is too long, clear the chat or choose a model with a larger context. Otherwise check the model and the account's spend limit.</source>
        <translation>如果提示词过长，请清空聊天或选择上下文更大的模型。否则请检查模型和账户的消费限额。</translation>
    </message>
    <message>
        <source>Check the API key.</source>
        <translation>请检查 API 密钥。</translation>
    </message>
    <message>
        <source>Check that the key may use this model.</source>
        <translation>请检查该密钥是否有权使用此模型。</translation>
    </message>
    <message>
        <source>Check the model's id and the address; an OpenAI-compatible one ends in /v1.</source>
        <translation>请检查模型 id 和地址；兼容 OpenAI 的地址以 /v1 结尾。</translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>Check the address and the model's id.</source>
        <translation>请检查地址和模型 id。</translation>
    </message>
    <message>
        <source>The AI server's address is not a plain http or https address.</source>
        <translation>AI 服务器的地址不是普通的 http 或 https 地址。</translation>
    </message>
    <message>
        <source>Give one such as http://localhost:11434/v1, with no password or query in it.</source>
        <translation>请给出类似 http://localhost:11434/v1 的地址，其中不含密码或查询参数。</translation>
    </message>
    <message>
        <source>The API key has a space or a character that no key has.</source>
        <translation>API 密钥含有空格或密钥中不应有的字符。</translation>
    </message>
    <message>
        <source>Copy it again from the provider.</source>
        <translation>请从提供商处重新复制。</translation>
    </message>
    <message>
        <source>The API key would travel to {0} unencrypted.</source>
        <translation>API 密钥会以未加密方式发送到 {0}。</translation>
    </message>
    <message>
        <source>Use an https address, or no key.</source>
        <translation>请使用 https 地址，或不使用密钥。</translation>
    </message>
    <message>
        <source>It asks for a wait of {0} s. Try again then.</source>
        <translation>对方要求等待 {0} 秒。请届时重试。</translation>
    </message>
    <message>
        <source>{0} did not answer in time.</source>
        <translation>{0} 未及时响应。</translation>
    </message>
    <message>
        <source>{0} cannot be reached: {1}.</source>
        <translation>无法连接 {0}：{1}。</translation>
    </message>
    <message>
        <source>Check the address and the network, and that a local server is running.</source>
        <translation>请检查地址和网络；如为本地服务器，请确认它正在运行。</translation>
    </message>
    <message>
        <source>{0} redirects to another address, which is not followed.</source>
        <translation>{0} 重定向到另一个地址，未予跟随。</translation>
    </message>
    <message>
        <source>If you trust that address, enter it as the server's.</source>
        <translation>如果您信任该地址，请将其填为服务器地址。</translation>
    </message>
    <message>
        <source>{0} answered with a web page (status {1}), not as an AI server.</source>
        <translation>{0} 返回了网页（状态 {1}），而不是 AI 服务器的响应。</translation>
    </message>
    <message>
        <source>Check the address, and whether a proxy or a log-in page is in the way.</source>
        <translation>请检查地址，以及是否被代理或登录页面拦截。</translation>
    </message>
    <message>
        <source>{0} answered with status {1}.</source>
        <translation>{0} 返回状态 {1}。</translation>
    </message>
    <message>
        <source>{0} answered with status {1}: "{2}".</source>
        <translation>{0} 返回状态 {1}：“{2}”。</translation>
    </message>
    <message>
        <source>The API never resets the kill switch.</source>
        <translation>API 绝不会解除紧急停止。</translation>
    </message>
    <message>
        <source>Reset it in the window, or with glassbox-cli kill --reset.</source>
        <translation>请在窗口中解除，或使用 glassbox-cli kill --reset。</translation>
    </message>
    <message>
        <source>{0} requests are waiting for the model.</source>
        <translation>有 {0} 个请求正在等待模型。</translation>
    </message>
    <message>
        <source>Ask again when one has been answered.</source>
        <translation>请在其中一个得到回复后再请求。</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0} 为空。</translation>
    </message>
    <message>
        <source>Say what you want of the model.</source>
        <translation>请说明您想让模型做什么。</translation>
    </message>
    <message>
        <source>The messages must start and end with the user's.</source>
        <translation>消息必须以用户消息开始和结束。</translation>
    </message>
    <message>
        <source>Give the last one the role user.</source>
        <translation>请将最后一条的角色设为 user。</translation>
    </message>
    <message>
        <source>The reply changes nothing.</source>
        <translation>该回复没有任何更改。</translation>
    </message>
    <message>
        <source>The proposal needs your explicit say: {0}</source>
        <translation>该提议需要您明确同意：{0}</translation>
    </message>
    <message>
        <source>It waits in the playbook's chat. Accept it there, or PUT it as the config.</source>
        <translation>它正在剧本的聊天中等待处理。请在那里接受，或将其作为 config 用 PUT 提交。</translation>
    </message>
    <message>
        <source>The model answered without a playbook.</source>
        <translation>模型的回答中没有剧本。</translation>
    </message>
    <message>
        <source>Read its reply, and describe the strategy more fully.</source>
        <translation>请阅读其回复，并更完整地描述策略。</translation>
    </message>
    <message>
        <source>The API never arms, reloads, toggles or deletes a playbook on a REAL account, or on one that has yet to say what it is.</source>
        <translation>API 绝不会在【真实】账户或类型尚未明确的账户上启用、重新加载、切换或删除剧本。</translation>
    </message>
    <message>
        <source>Do it in the window, or with glassbox-cli live.</source>
        <translation>请在窗口中操作，或使用 glassbox-cli live。</translation>
    </message>
    <message>
        <source>The playbook is armed in a live session that this program does not run.</source>
        <translation>该剧本已在一个非本程序运行的实盘会话中启用。</translation>
    </message>
    <message>
        <source>Disarm or reload it there.</source>
        <translation>请在那里停用或重新加载。</translation>
    </message>
    <message>
        <source>The API arms on paper only, and no paper session is running.</source>
        <translation>API 只能以模拟方式启用，而当前没有模拟会话在运行。</translation>
    </message>
    <message>
        <source>Start one in the Live view.</source>
        <translation>请在“实盘”视图中启动一个。</translation>
    </message>
    <message>
        <source>The live engine has not answered yet, and may still do it.</source>
        <translation>实盘引擎尚未响应，但仍可能执行该操作。</translation>
    </message>
    <message>
        <source>Ask for the playbook's state.</source>
        <translation>请查询剧本的状态。</translation>
    </message>
    <message>
        <source>The paper session has no quotes from the terminal.</source>
        <translation>模拟会话没有来自终端的报价。</translation>
    </message>
    <message>
        <source>The armed version is not the one that the model changed, so other differences would take over with it.</source>
        <translation>已启用的版本不是模型所修改的版本，因此其他差异也会随之生效。</translation>
    </message>
    <message>
        <source>To accept them, PUT the config.</source>
        <translation>如要接受，请用 PUT 提交 config。</translation>
    </message>
    <message>
        <source>Another playbook with the id {0} is armed.</source>
        <translation>另一个 id 为 {0} 的剧本已启用。</translation>
    </message>
    <message>
        <source>Disarm that one, or give this one an id of its own.</source>
        <translation>请停用那个剧本，或为此剧本指定不同的 id。</translation>
    </message>
    <message>
        <source>There is no tick {0}.</source>
        <translation>没有 tick {0}。</translation>
    </message>
    <message>
        <source>This run's go from 1 to {0}.</source>
        <translation>本次运行的 tick 从 1 到 {0}。</translation>
    </message>
    <message>
        <source>These events come to over {0} MB.</source>
        <translation>这些事件超过 {0} MB。</translation>
    </message>
    <message>
        <source>Ask for a shorter range, or add changes_only=true.</source>
        <translation>请缩小请求范围，或添加 changes_only=true。</translation>
    </message>
    <message>
        <source>The backtest has not finished.</source>
        <translation>回测尚未完成。</translation>
    </message>
    <message>
        <source>Ask GET /api/backtests/{0} until its status is done.</source>
        <translation>请轮询 GET /api/backtests/{0}，直到其状态为 done。</translation>
    </message>
    <message>
        <source>{0} backtests are running or waiting.</source>
        <translation>有 {0} 个回测正在运行或等待。</translation>
    </message>
    <message>
        <source>Wait for one, or delete one.</source>
        <translation>请等待其中一个完成，或删除一个。</translation>
    </message>
    <message>
        <source>There is no backtest {0}.</source>
        <translation>没有回测 {0}。</translation>
    </message>
    <message>
        <source>The server holds the last {0} that it was asked for.</source>
        <translation>服务器只保留最近请求的 {0} 个。</translation>
    </message>
    <message>
        <source>The server is stopping.</source>
        <translation>服务器正在停止。</translation>
    </message>
    <message>
        <source>Ask again once it runs.</source>
        <translation>请在它运行后再请求。</translation>
    </message>
    <message>
        <source>The body is larger than {0} MB.</source>
        <translation>请求体大于 {0} MB。</translation>
    </message>
    <message>
        <source>Send less. Price data is named by its path.</source>
        <translation>请减少发送量。价格数据应通过路径指定。</translation>
    </message>
    <message>
        <source>The body is cut short, or is not encoded as its headers say.</source>
        <translation>请求体不完整，或其编码与请求头所述不符。</translation>
    </message>
    <message>
        <source>Send it again.</source>
        <translation>请重新发送。</translation>
    </message>
    <message>
        <source>The body is a form.</source>
        <translation>请求体是表单。</translation>
    </message>
    <message>
        <source>Send JSON.</source>
        <translation>请发送 JSON。</translation>
    </message>
    <message>
        <source>This is not a valid request.</source>
        <translation>这不是有效的请求。</translation>
    </message>
    <message>
        <source>Check its first line and its headers.</source>
        <translation>请检查其首行和请求头。</translation>
    </message>
    <message>
        <source>The request could not be finished.</source>
        <translation>请求未能完成。</translation>
    </message>
    <message>
        <source>Memory may have run out. If not, please report it.</source>
        <translation>可能是内存耗尽。如果不是，请报告此问题。</translation>
    </message>
    <message>
        <source>Port {0} of 127.0.0.1 is in use, or is not allowed.</source>
        <translation>127.0.0.1 的端口 {0} 已被占用或不允许使用。</translation>
    </message>
    <message>
        <source>Choose another, or stop the program that has it.</source>
        <translation>请另选端口，或停止占用它的程序。</translation>
    </message>
    <message>
        <source>{0} means nothing here.</source>
        <translation>{0} 在此处没有意义。</translation>
    </message>
    <message>
        <source>Send no body.</source>
        <translation>请勿发送请求体。</translation>
    </message>
    <message>
        <source>The demo market and price files cannot be mixed.</source>
        <translation>演示行情和价格文件不能混用。</translation>
    </message>
    <message>
        <source>Give demo or data.</source>
        <translation>请指定 demo 或 data。</translation>
    </message>
    <message>
        <source>The body must have exactly one of: {0}.</source>
        <translation>请求体必须恰好包含以下一项：{0}。</translation>
    </message>
    <message>
        <source>GET /api/openapi.json describes them.</source>
        <translation>说明见 GET /api/openapi.json。</translation>
    </message>
    <message>
        <source>Use a whole number from {0} to {1}.</source>
        <translation>请使用 {0} 到 {1} 之间的整数。</translation>
    </message>
    <message>
        <source>Use one of: {0}.</source>
        <translation>请使用以下之一：{0}。</translation>
    </message>
    <message>
        <source>Added through the API</source>
        <translation>通过 API 添加</translation>
    </message>
    <message>
        <source>{0} has changed since the library last read it.</source>
        <translation>{0} 在库上次读取之后已更改。</translation>
    </message>
    <message>
        <source>Open the playbook in Design, and choose which text to keep.</source>
        <translation>请在“设计”中打开该剧本，并选择要保留的文本。</translation>
    </message>
    <message>
        <source>Changed through the API</source>
        <translation>通过 API 更改</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有要更改的内容。</translation>
    </message>
    <message>
        <source>Give config, name, description or autonomy.</source>
        <translation>请指定 config、name、description 或 autonomy。</translation>
    </message>
    <message>
        <source>The playbook is at version {0}, not {1}.</source>
        <translation>该剧本的版本是 {0}，而不是 {1}。</translation>
    </message>
    <message>
        <source>Get it again, and make the change on that.</source>
        <translation>请重新获取，并在其基础上更改。</translation>
    </message>
    <message>
        <source>A playbook's id cannot change while it is armed.</source>
        <translation>剧本启用期间不能更改其 id。</translation>
    </message>
    <message>
        <source>Disarm it first.</source>
        <translation>请先停用。</translation>
    </message>
    <message>
        <source>{0} means nothing in this query.</source>
        <translation>{0} 在此查询中没有意义。</translation>
    </message>
    <message>
        <source>This route takes none.</source>
        <translation>此路由不接受参数。</translation>
    </message>
    <message>
        <source>The query has {0} twice.</source>
        <translation>查询中 {0} 出现了两次。</translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation>请只指定一次。</translation>
    </message>
    <message>
        <source>There is nothing at {0}.</source>
        <translation>{0} 处没有内容。</translation>
    </message>
    <message>
        <source>GET /api/openapi.json lists the routes. An id is a number.</source>
        <translation>GET /api/openapi.json 会列出路由。id 是数字。</translation>
    </message>
    <message>
        <source>This path does not take {0}.</source>
        <translation>此路径不接受 {0}。</translation>
    </message>
    <message>
        <source>The Host header is not this computer's.</source>
        <translation>Host 请求头不是本机地址。</translation>
    </message>
    <message>
        <source>Address the server as 127.0.0.1 or localhost.</source>
        <translation>请用 127.0.0.1 或 localhost 访问服务器。</translation>
    </message>
    <message>
        <source>Requests from web pages are refused.</source>
        <translation>来自网页的请求会被拒绝。</translation>
    </message>
    <message>
        <source>Send it from a program, with no Origin header.</source>
        <translation>请从程序发送，且不带 Origin 请求头。</translation>
    </message>
    <message>
        <source>The token is missing or wrong.</source>
        <translation>令牌缺失或错误。</translation>
    </message>
    <message>
        <source>Send it in a header, as Authorization: Bearer TOKEN.</source>
        <translation>请在请求头中发送，格式为 Authorization: Bearer TOKEN。</translation>
    </message>
    <message>
        <source>The API's token is empty, or has a space, a % or a character that is not ASCII.</source>
        <translation>API 令牌为空，或含有空格、% 或非 ASCII 字符。</translation>
    </message>
    <message>
        <source>Set GLASSBOX_API_TOKEN to letters and digits, or unset it to have one made.</source>
        <translation>请将 GLASSBOX_API_TOKEN 设为字母和数字，或取消设置以自动生成。</translation>
    </message>
    <message>
        <source>There is no port {0}.</source>
        <translation>没有端口 {0}。</translation>
    </message>
    <message>
        <source>Use one from 1024 to 65535.</source>
        <translation>请使用 1024 到 65535 之间的端口。</translation>
    </message>
    <message>
        <source>There is no playbook {0}.</source>
        <translation>没有剧本 {0}。</translation>
    </message>
    <message>
        <source>GET /api/playbooks lists them.</source>
        <translation>可用 GET /api/playbooks 列出。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Did you mean {0}?</source>
        <translation>您是指 {0} 吗？</translation>
    </message>
    <message>
        <source>Correct it in the source.</source>
        <translation>请在源码中更正。</translation>
    </message>
    <message>
        <source>The name {0} is taken.</source>
        <translation>名称 {0} 已被占用。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>请另选一个。</translation>
    </message>
    <message>
        <source>Select it again.</source>
        <translation>请重新选择。</translation>
    </message>
    <message>
        <source>There is no place for a value at {0}.</source>
        <translation>{0} 处无法放置值。</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>an object in {{ }}</source>
        <translation>用 {{ }} 括起的对象</translation>
    </message>
    <message>
        <source>This is {0}.</source>
        <translation>这是{0}。</translation>
    </message>
    <message>
        <source>{0} is {1}.</source>
        <translation>{0} 是{1}。</translation>
    </message>
    <message>
        <source>Remove the quotes.</source>
        <translation>请去掉引号。</translation>
    </message>
    <message>
        <source>It must be {0}.</source>
        <translation>它必须是{0}。</translation>
    </message>
    <message>
        <source>{0} is missing here.</source>
        <translation>此处缺少 {0}。</translation>
    </message>
    <message>
        <source>Add it: it is required.</source>
        <translation>请添加：这是必填项。</translation>
    </message>
    <message>
        <source>Use a number above 0 and at most {0}.</source>
        <translation>请使用大于 0 且不超过 {0} 的数字。</translation>
    </message>
    <message>
        <source>{0} is not a key of {1}.</source>
        <translation>{0} 不是 {1} 的键。</translation>
    </message>
    <message>
        <source>The key {0} means nothing here and is ignored.</source>
        <translation>键 {0} 在此处没有意义，已被忽略。</translation>
    </message>
    <message>
        <source>The key {0} appears twice in this object.</source>
        <translation>键 {0} 在此对象中出现了两次。</translation>
    </message>
    <message>
        <source>Remove or rename one of them.</source>
        <translation>请删除或重命名其中一个。</translation>
    </message>
    <message>
        <source>This object has more keys than the limit of {0}.</source>
        <translation>此对象的键数超过了 {0} 个的上限。</translation>
    </message>
    <message>
        <source>Remove some of them.</source>
        <translation>请删除一部分。</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of {0} levels.</source>
        <translation>此处嵌套超过了 {0} 层的上限。</translation>
    </message>
    <message>
        <source>Flatten it.</source>
        <translation>请减少嵌套。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of {0} MB.</source>
        <translation>文本超过了 {0} MB 的上限。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>请缩短。</translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation>此处有一个不可见字符。</translation>
    </message>
    <message>
        <source>Remove it, or save the file as UTF-8.</source>
        <translation>请删除它，或将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>This text has no closing quote on its line.</source>
        <translation>此文本在本行没有结束引号。</translation>
    </message>
    <message>
        <source>Add the quote, or write a line break as \n.</source>
        <translation>请补上引号，或将换行写成 \n。</translation>
    </message>
    <message>
        <source>This character cannot stand in a JSON text as it is.</source>
        <translation>此字符不能原样出现在 JSON 文本中。</translation>
    </message>
    <message>
        <source>Write a backslash as \\ and a tab as \t, and save the file as UTF-8.</source>
        <translation>请将反斜杠写成 \\，制表符写成 \t，并将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Start from one of the examples.</source>
        <translation>请从某个示例开始。</translation>
    </message>
    <message>
        <source>The text ends before a closing {0}.</source>
        <translation>文本在出现闭合的 {0} 之前就结束了。</translation>
    </message>
    <message>
        <source>Add it, or check that the file was saved whole.</source>
        <translation>请补上，或检查文件是否完整保存。</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation>JSON 不支持注释。</translation>
    </message>
    <message>
        <source>Remove it, or move its words into a "description".</source>
        <translation>请删除，或将其内容移到 "description" 中。</translation>
    </message>
    <message>
        <source>JSON has no single or curly quotes.</source>
        <translation>JSON 不支持单引号或弯引号。</translation>
    </message>
    <message>
        <source>Use straight double quotes (").</source>
        <translation>请使用英文直双引号（"）。</translation>
    </message>
    <message>
        <source>This is a no-break space, as web pages have.</source>
        <translation>这是网页中常见的不换行空格。</translation>
    </message>
    <message>
        <source>Replace each with a plain space.</source>
        <translation>请逐一替换为普通空格。</translation>
    </message>
    <message>
        <source>This is not JSON.</source>
        <translation>这不是 JSON。</translation>
    </message>
    <message>
        <source>The text should start with {{ and hold nothing before it.</source>
        <translation>文本应以 {{ 开头，前面不能有任何内容。</translation>
    </message>
    <message>
        <source>There is more text after the JSON has ended.</source>
        <translation>JSON 结束后还有多余文本。</translation>
    </message>
    <message>
        <source>Remove it, or look above for one closing bracket too many.</source>
        <translation>请删除，或检查上文是否多了一个右括号。</translation>
    </message>
    <message>
        <source>JSON allows no comma after the last item.</source>
        <translation>JSON 不允许最后一项后面有逗号。</translation>
    </message>
    <message>
        <source>Remove this comma.</source>
        <translation>请删除此逗号。</translation>
    </message>
    <message>
        <source>This bracket does not match the one that is open.</source>
        <translation>此括号与尚未闭合的括号不匹配。</translation>
    </message>
    <message>
        <source>Close that one with {0} first.</source>
        <translation>请先用 {0} 闭合那个括号。</translation>
    </message>
    <message>
        <source>A colon is missing before this.</source>
        <translation>此处之前缺少冒号。</translation>
    </message>
    <message>
        <source>Put one between the key and its value.</source>
        <translation>请在键和值之间加上英文冒号。</translation>
    </message>
    <message>
        <source>A comma or a closing {0} is missing before this.</source>
        <translation>此处之前缺少逗号或闭合的 {0}。</translation>
    </message>
    <message>
        <source>Add it; if this is inside a text, write the quote before it as \".</source>
        <translation>请补上；如果此处位于文本内部，请将它前面的引号写成 \"。</translation>
    </message>
    <message>
        <source>A key is expected here, not {0}.</source>
        <translation>此处应为键，而不是 {0}。</translation>
    </message>
    <message>
        <source>Write keys in double quotes, and numbers with a decimal point.</source>
        <translation>键请用英文双引号括起，数字请使用小数点。</translation>
    </message>
    <message>
        <source>{0} is not a JSON value.</source>
        <translation>{0} 不是 JSON 值。</translation>
    </message>
    <message>
        <source>Write a text in double quotes, a number such as 0.5, true, false or null.</source>
        <translation>请写入带英文双引号的文本、0.5 之类的数字、true、false 或 null。</translation>
    </message>
    <message>
        <source>This alias stands for a value that holds it.</source>
        <translation>此别名指向了包含它自身的值。</translation>
    </message>
    <message>
        <source>Write the value out.</source>
        <translation>请直接写出该值。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引号没有闭合。</translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation>请补上结束引号。</translation>
    </message>
    <message>
        <source>The file passes the limit of {0} values or {1} levels here.</source>
        <translation>文件在此处超过了 {0} 个值或 {1} 层的上限。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>请检查文件是否选对。</translation>
    </message>
    <message>
        <source>The key {0} appears twice here.</source>
        <translation>键 {0} 在此处出现了两次。</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>请删除其中一个。</translation>
    </message>
    <message>
        <source>There is a control character here.</source>
        <translation>此处有一个控制字符。</translation>
    </message>
    <message>
        <source>Remove it, and save the file as plain text.</source>
        <translation>请删除它，并将文件保存为纯文本。</translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML does not allow.</source>
        <translation>此行使用制表符缩进，YAML 不允许这样做。</translation>
    </message>
    <message>
        <source>Indent it with spaces.</source>
        <translation>请用空格缩进。</translation>
    </message>
    <message>
        <source>This bracket is not closed, or a comma is missing in it.</source>
        <translation>此括号没有闭合，或其中缺少逗号。</translation>
    </message>
    <message>
        <source>Write a list as [a, b].</source>
        <translation>请将列表写成 [a, b]。</translation>
    </message>
    <message>
        <source>This is not valid YAML ({0}).</source>
        <translation>这不是有效的 YAML（{0}）。</translation>
    </message>
    <message>
        <source>Check this line and the one before: keys of one section are indented alike, each has a colon and a space after it, and quotes are closed.</source>
        <translation>请检查此行及上一行：同一节的键缩进须一致，每个键后须有英文冒号和空格，引号须闭合。</translation>
    </message>
    <message>
        <source>A second document starts here.</source>
        <translation>第二个文档从此处开始。</translation>
    </message>
    <message>
        <source>Remove the --- above it, or mend its indentation.</source>
        <translation>请删除其上方的 ---，或修正其缩进。</translation>
    </message>
    <message>
        <source>This value is written in a way that the forms cannot change.</source>
        <translation>此值的写法无法通过表单更改。</translation>
    </message>
    <message>
        <source>Change it in the source.</source>
        <translation>请在源码中更改。</translation>
    </message>
    <message>
        <source>An amount of the account guard is out of range.</source>
        <translation>账户保护的某项金额超出范围。</translation>
    </message>
    <message>
        <source>Give each limit as the positive sum that may be lost.</source>
        <translation>请将每项限额填为允许亏损的金额（正数）。</translation>
    </message>
    <message>
        <source>The total loss limit of {0} is more than the starting balance of {1}.</source>
        <translation>总亏损限额 {0} 大于初始余额 {1}。</translation>
    </message>
    <message>
        <source>Give the sum that may be lost, and the balance that the account began with.</source>
        <translation>请给出允许亏损的金额，以及账户的初始余额。</translation>
    </message>
    <message>
        <source>The reset is not a time of day.</source>
        <translation>重置时间不是一天中的有效时刻。</translation>
    </message>
    <message>
        <source>Give one from 00:00 to 23:59.</source>
        <translation>请给出 00:00 到 23:59 之间的时间。</translation>
    </message>
    <message>
        <source>A margin of {0} leaves no room under the limits.</source>
        <translation>安全余量为 {0} 时，限额之内已没有空间。</translation>
    </message>
    <message>
        <source>Give one that is less than each limit.</source>
        <translation>请给出小于每项限额的值。</translation>
    </message>
    <message>
        <source>Put +, -, * or / between two values, and write decimals with a point.</source>
        <translation>请在两个值之间加上 +、-、* 或 /，小数请使用小数点。</translation>
    </message>
    <message>
        <source>The expression is empty.</source>
        <translation>表达式为空。</translation>
    </message>
    <message>
        <source>The expression ends too soon.</source>
        <translation>表达式不完整。</translation>
    </message>
    <message>
        <source>{0} is not an operator of playbooks.</source>
        <translation>{0} 不是剧本的运算符。</translation>
    </message>
    <message>
        <source>Use +, -, * and /.</source>
        <translation>请使用 +、-、* 和 /。</translation>
    </message>
    <message>
        <source>Compare with a rule's "operator" or with iff(a &gt; b, x, y), and join rules with an AND or OR group.</source>
        <translation>请用规则的 "operator" 或 iff(a &gt; b, x, y) 进行比较，用 AND 或 OR 组连接规则。</translation>
    </message>
    <message>
        <source>{0} is not expected here.</source>
        <translation>此处不应出现 {0}。</translation>
    </message>
    <message>
        <source>This is a text, and cannot be computed with.</source>
        <translation>这是文本，不能参与计算。</translation>
    </message>
    <message>
        <source>Texts can only be stored, and compared with == and !=.</source>
        <translation>文本只能存储，以及用 == 和 != 比较。</translation>
    </message>
    <message>
        <source>The expression is nested deeper than the limit of {0} levels.</source>
        <translation>表达式嵌套超过了 {0} 层的上限。</translation>
    </message>
    <message>
        <source>Store a part of it in a variable.</source>
        <translation>请将其中一部分存入变量。</translation>
    </message>
    <message>
        <source>{0} is not a number.</source>
        <translation>{0} 不是数字。</translation>
    </message>
    <message>
        <source>Write it like 1.5, and put * between factors.</source>
        <translation>请写成 1.5 的形式，并在因数之间加上 *。</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>此文本没有结束引号。</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>请补上。</translation>
    </message>
    <message>
        <source>A number or a name belongs here.</source>
        <translation>此处应为数字或名称。</translation>
    </message>
    <message>
        <source>Close the bracket with ).</source>
        <translation>请用 ) 闭合括号。</translation>
    </message>
    <message>
        <source>This is not a count of bars that can be used.</source>
        <translation>这不是可用的K线数量。</translation>
    </message>
    <message>
        <source>Write a plain whole number from {0} to the limit of {1}; no bar ahead can be read.</source>
        <translation>请直接写出 {0} 到上限 {1} 之间的整数；不能读取未来的K线。</translation>
    </message>
    <message>
        <source>{0} has no earlier values.</source>
        <translation>{0} 没有更早的值。</translation>
    </message>
    <message>
        <source>Only ind., prev. and bar. values take [n].</source>
        <translation>只有 ind.、prev. 和 bar. 的值可以带 [n]。</translation>
    </message>
    <message>
        <source>Only a plain number can stand between [ and ].</source>
        <translation>[ 和 ] 之间只能是纯数字。</translation>
    </message>
    <message>
        <source>There is no function {0}.</source>
        <translation>没有函数 {0}。</translation>
    </message>
    <message>
        <source>Write it like {0}.</source>
        <translation>请写成 {0} 的形式。</translation>
    </message>
    <message>
        <source>These two cannot be compared in this way.</source>
        <translation>这两者不能这样比较。</translation>
    </message>
    <message>
        <source>Compare a text only with a text, by == or !=.</source>
        <translation>文本只能与文本比较，使用 == 或 !=。</translation>
    </message>
    <message>
        <source>One result of this iff is a text and the other a number.</source>
        <translation>此 iff 的一个结果是文本，另一个是数字。</translation>
    </message>
    <message>
        <source>Make both the same kind.</source>
        <translation>请使两者类型相同。</translation>
    </message>
    <message>
        <source>Only a plain ind., prev. or bar. value has bars to span.</source>
        <translation>只有单纯的 ind.、prev. 或 bar. 值才能跨多根K线取值。</translation>
    </message>
    <message>
        <source>The expression is longer than the limit of {0} characters.</source>
        <translation>表达式超过了 {0} 个字符的上限。</translation>
    </message>
    <message>
        <source>No indicator has the id {0}.</source>
        <translation>没有 id 为 {0} 的指标。</translation>
    </message>
    <message>
        <source>Add it to "indicators".</source>
        <translation>请将其添加到 "indicators"。</translation>
    </message>
    <message>
        <source>{0} needs one of its outputs after a dot.</source>
        <translation>{0} 需要在点号后指定它的一个输出。</translation>
    </message>
    <message>
        <source>{0} has no output {1}.</source>
        <translation>{0} 没有输出 {1}。</translation>
    </message>
    <message>
        <source>Write it like bar.h4.close, with one of: {0}.</source>
        <translation>请写成 bar.h4.close 的形式，使用以下之一：{0}。</translation>
    </message>
    <message>
        <source>A bar has no {0}.</source>
        <translation>K线没有 {0}。</translation>
    </message>
    <message>
        <source>There is no variable {0}.</source>
        <translation>没有变量 {0}。</translation>
    </message>
    <message>
        <source>Declare it in "variables".</source>
        <translation>请在 "variables" 中声明。</translation>
    </message>
    <message>
        <source>{0} is not a known name.</source>
        <translation>{0} 不是已知的名称。</translation>
    </message>
    <message>
        <source>Names start with ind., prev., bar., var., trade., account., risk. or _; a text needs 'quotes'.</source>
        <translation>名称以 ind.、prev.、bar.、var.、trade.、account.、risk. 或 _ 开头；文本需要加 '引号'。</translation>
    </message>
    <message>
        <source>A file of this kind may stamp each bar with its end, and does not say. The times were read as openings; give --stamps close or --stamps open to settle it.</source>
        <translation>此类文件可能以结束时间标记每根K线，但并未注明。时间已按开盘时间读取；请用 --stamps close 或 --stamps open 明确指定。</translation>
    </message>
    <message>
        <source>This kind of file stamps each bar with its end, so the times were moved back to the openings. If it does not, give --stamps open.</source>
        <translation>此类文件以结束时间标记每根K线，因此时间已前移到开盘时间。如果并非如此，请指定 --stamps open。</translation>
    </message>
    <message>
        <source>This file holds {0}, but it would be joined to one of {1}.</source>
        <translation>此文件包含 {0}，却将与 {1} 的文件合并。</translation>
    </message>
    <message>
        <source>Give each file its symbol, as in --data SYMBOL=FILE.</source>
        <translation>请为每个文件指定品种，如 --data SYMBOL=FILE。</translation>
    </message>
    <message>
        <source>The file is read as {0}, though its rows say {1}.</source>
        <translation>该文件按 {0} 读取，但其数据行标明的是 {1}。</translation>
    </message>
    <message>
        <source>No price file was given.</source>
        <translation>未指定价格文件。</translation>
    </message>
    <message>
        <source>Name one with --data.</source>
        <translation>请用 --data 指定。</translation>
    </message>
    <message>
        <source>A symbol cannot have {0} digits.</source>
        <translation>品种不能有 {0} 位小数。</translation>
    </message>
    <message>
        <source>Give --digits a number from 0 to {0}.</source>
        <translation>请为 --digits 指定 0 到 {0} 之间的数字。</translation>
    </message>
    <message>
        <source>open</source>
        <translation>开盘价</translation>
    </message>
    <message>
        <source>high</source>
        <translation>最高价</translation>
    </message>
    <message>
        <source>low</source>
        <translation>最低价</translation>
    </message>
    <message>
        <source>close</source>
        <translation>收盘/平仓</translation>
    </message>
    <message>
        <source>The time {0} is not on a whole minute.</source>
        <translation>时间 {0} 不是整分钟。</translation>
    </message>
    <message>
        <source>Use ticks, or bars of one minute or more. If each is stamped with its last second, give --stamps close.</source>
        <translation>请使用 tick，或一分钟及以上的K线。如果每根K线以其最后一秒标记，请指定 --stamps close。</translation>
    </message>
    <message>
        <source>The high {0} is below the low {1}.</source>
        <translation>最高价 {0} 低于最低价 {1}。</translation>
    </message>
    <message>
        <source>The {0} {1} lies far outside the bar's low {2} and high {3}.</source>
        <translation>{0} {1} 远远超出该K线最低价 {2} 和最高价 {3} 的范围。</translation>
    </message>
    <message>
        <source>The open {0} or the close {1} is not between the low {2} and the high {3}.</source>
        <translation>开盘价 {0} 或收盘价 {1} 不在最低价 {2} 和最高价 {3} 之间。</translation>
    </message>
    <message>
        <source>The volume {0} is not a number of zero or more.</source>
        <translation>成交量 {0} 不是大于或等于零的数字。</translation>
    </message>
    <message>
        <source>Write it out in figures, or leave the column out with --columns.</source>
        <translation>请用完整的数字写出，或用 --columns 排除该列。</translation>
    </message>
    <message>
        <source>The spread {0} is not a number of points.</source>
        <translation>点差 {0} 不是点数。</translation>
    </message>
    <message>
        <source>The spread {0} is not a whole number of points; it may be a price or pips.</source>
        <translation>点差 {0} 不是整数点数；它可能是价格或 pip。</translation>
    </message>
    <message>
        <source>Convert the column to points (steps of the price's last decimal), or leave it out with --columns and give --spread.</source>
        <translation>请将该列换算为点（价格最后一位小数的步长），或用 --columns 排除该列并指定 --spread。</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>Ask 价</translation>
    </message>
    <message>
        <source>The ask {0} is below the open {1}.</source>
        <translation>Ask 价 {0} 低于开盘价 {1}。</translation>
    </message>
    <message>
        <source>This row has no spread, although others have.</source>
        <translation>此行没有点差，而其他行有。</translation>
    </message>
    <message>
        <source>Fill it in, or leave the column out with --columns and give --spread.</source>
        <translation>请补上，或用 --columns 排除该列并指定 --spread。</translation>
    </message>
    <message>
        <source>A missing volume was read as 0 ({0} in all).</source>
        <translation>缺失的成交量已按 0 读取（共 {0} 处）。</translation>
    </message>
    <message>
        <source>An open or close lies just outside its bar's high and low, and was kept ({0} in all).</source>
        <translation>开盘价或收盘价略微超出所在K线的最高价和最低价范围，已保留（共 {0} 处）。</translation>
    </message>
    <message>
        <source>A spread is written like a price, but was read as points ({0} in all).</source>
        <translation>点差的写法像价格，但已按点数读取（共 {0} 处）。</translation>
    </message>
    <message>
        <source>A quote in this row is not closed, or text follows it.</source>
        <translation>此行中有引号未闭合，或引号后还有文本。</translation>
    </message>
    <message>
        <source>Put quotes around the whole cell, and double those inside it.</source>
        <translation>请用引号括起整个单元格，其内部的引号要写两次。</translation>
    </message>
    <message>
        <source>{0} is not a date and time.</source>
        <translation>{0} 不是日期和时间。</translation>
    </message>
    <message>
        <source>Write it as 2025-01-31 13:30, or All Day for its time.</source>
        <translation>请写成 2025-01-31 13:30，或将时间写为 All Day。</translation>
    </message>
    <message>
        <source>The calendar's times carry no offset, so their time zone is unknown.</source>
        <translation>日历中的时间不带偏移，因此时区未知。</translation>
    </message>
    <message>
        <source>Give it with --calendar-tz, such as UTC, +08:00 or America/New_York.</source>
        <translation>请用 --calendar-tz 指定，如 UTC、+08:00 或 America/New_York。</translation>
    </message>
    <message>
        <source>{0} is not an impact.</source>
        <translation>{0} 不是影响级别。</translation>
    </message>
    <message>
        <source>Use High, Medium, Low or Holiday.</source>
        <translation>请使用 High、Medium、Low 或 Holiday。</translation>
    </message>
    <message>
        <source>{0} is not a currency.</source>
        <translation>{0} 不是货币。</translation>
    </message>
    <message>
        <source>Use its three letters, such as USD, or All.</source>
        <translation>请使用其三字母代码（如 USD）或 All。</translation>
    </message>
    <message>
        <source>No line names the columns of a calendar: a date, a currency and an impact.</source>
        <translation>没有任何一行给出日历的列名：日期、货币和影响级别。</translation>
    </message>
    <message>
        <source>Start the file with a line such as DateTime,Currency,Impact,Event.</source>
        <translation>请以类似 DateTime,Currency,Impact,Event 的一行作为文件开头。</translation>
    </message>
    <message>
        <source>The calendar has a header but no rows.</source>
        <translation>日历有表头，但没有数据行。</translation>
    </message>
    <message>
        <source>Export it again, for the period of the run.</source>
        <translation>请按运行的时间段重新导出。</translation>
    </message>
    <message>
        <source>There is no column named {0}.</source>
        <translation>没有名为 {0} 的列。</translation>
    </message>
    <message>
        <source>Say what each column holds, as in --columns date,time,open,high,low,close,-,volume or --columns time,bid,ask.</source>
        <translation>请说明各列的内容，如 --columns date,time,open,high,low,close,-,volume 或 --columns time,bid,ask。</translation>
    </message>
    <message>
        <source>--columns cannot have {0}.</source>
        <translation>--columns 不能包含 {0}。</translation>
    </message>
    <message>
        <source>--columns has {0} twice.</source>
        <translation>--columns 中 {0} 出现了两次。</translation>
    </message>
    <message>
        <source>Write - for a column that is not to be read.</source>
        <translation>不需读取的列请写 -。</translation>
    </message>
    <message>
        <source>A file has either a bid, for ticks, or an open, high, low and close.</source>
        <translation>文件要么有 bid（用于 tick），要么有 open、high、low 和 close。</translation>
    </message>
    <message>
        <source>No date in the file shows which part of {0} is the day and which the month.</source>
        <translation>文件中没有任何日期能表明 {0} 的哪部分是日、哪部分是月。</translation>
    </message>
    <message>
        <source>Give --date-order dmy, mdy or ymd.</source>
        <translation>请指定 --date-order dmy、mdy 或 ymd。</translation>
    </message>
    <message>
        <source>No day is above 12, so the dates were read in the order in which one day follows another: --date-order {0}.</source>
        <translation>没有大于 12 的日，因此按能使日期逐日相连的顺序读取：--date-order {0}。</translation>
    </message>
    <message>
        <source>The dates have dots, so they were read as day.month.year: --date-order dmy.</source>
        <translation>日期中带有点号，因此按“日.月.年”读取：--date-order dmy。</translation>
    </message>
    <message>
        <source>The price {0} of the bar at {1} cannot be held with {2} digits.</source>
        <translation>{1} 的K线价格 {0} 无法用 {2} 位小数保存。</translation>
    </message>
    <message>
        <source>Check the price and the symbol, or give --digits.</source>
        <translation>请检查价格和品种，或指定 --digits。</translation>
    </message>
    <message>
        <source>Prices with more than {0} decimals were rounded ({1} in all). To keep more, give --digits.</source>
        <translation>超过 {0} 位小数的价格已四舍五入（共 {1} 处）。要保留更多位数，请指定 --digits。</translation>
    </message>
    <message>
        <source>This file has {0} digits and another has {1}.</source>
        <translation>此文件有 {0} 位小数，而另一个有 {1} 位。</translation>
    </message>
    <message>
        <source>Check that the files are of one symbol, or give --digits.</source>
        <translation>请检查这些文件是否属于同一品种，或指定 --digits。</translation>
    </message>
    <message>
        <source>This file has {0} digits and another has {1}, so its spreads were multiplied by {2} to keep their cost.</source>
        <translation>此文件有 {0} 位小数，而另一个有 {1} 位，因此其点差已乘以 {2}，以保持成本不变。</translation>
    </message>
    <message>
        <source>The prices have more decimals than the symbol, so the spread was read in points of {0}. If the broker's point differs, give --digits.</source>
        <translation>价格的小数位多于该品种，因此点差按每点 {0} 读取。如果经纪商的点不同，请指定 --digits。</translation>
    </message>
    <message>
        <source>The prices have fewer decimals than is usual for {0}, so the spread was read in points of {1}. If a spreadsheet took their trailing zeros, give --digits.</source>
        <translation>价格的小数位少于 {0} 通常的位数，因此点差按每点 {1} 读取。如果是电子表格去掉了末尾的零，请指定 --digits。</translation>
    </message>
    <message>
        <source>The prices differ in their decimals; the spread was read in points of {0}. If the broker's point differs, give --digits.</source>
        <translation>各价格的小数位不一致；点差按每点 {0} 读取。如果经纪商的点不同，请指定 --digits。</translation>
    </message>
    <message>
        <source>With --digits {0} a point of the spread is {1}; by the file's own prices it would be {2}.</source>
        <translation>使用 --digits {0} 时，点差的一点为 {1}；按文件自身的价格则应为 {2}。</translation>
    </message>
    <message>
        <source>The bars do not all seem to be on one clock.</source>
        <translation>这些K线似乎并非都使用同一时钟。</translation>
    </message>
    <message>
        <source>Give the feed clock with --tz. It applies to every time that states no zone.</source>
        <translation>请用 --tz 指定行情时钟。它适用于所有未注明时区的时间。</translation>
    </message>
    <message>
        <source>The times are Unix times or state their zone, so --tz {0} does not move them; it only sets where days start. To read them as that clock's own, give --times local.</source>
        <translation>这些时间是 Unix 时间或已注明时区，因此 --tz {0} 不会移动它们，只决定每天从何时开始。要将其作为该时钟的本地时间读取，请指定 --times local。</translation>
    </message>
    <message>
        <source>The feed clock was taken to be {0}, which the file's title or its vendor gives. If it is another, give --tz.</source>
        <translation>根据文件标题或其供应商，行情时钟推定为 {0}。如与实际不符，请指定 --tz。</translation>
    </message>
    <message>
        <source>The feed clock was taken to be {0}, on which {1} of the {2} weekend gaps fall where the market closes. If it is another, give --tz.</source>
        <translation>行情时钟推定为 {0}，按此时钟，{2} 个周末缺口中有 {1} 个落在休市时间。如与实际不符，请指定 --tz。</translation>
    </message>
    <message>
        <source>The feed clock was taken to be ny+7 (New York time plus 7 hours), as on most MetaTrader servers. If your broker's differs, give --tz.</source>
        <translation>行情时钟推定为 ny+7（纽约时间加 7 小时），与多数 MetaTrader 服务器相同。如果您的经纪商不同，请指定 --tz。</translation>
    </message>
    <message>
        <source>The feed clock was taken to be {0}, as is usual for {1}. If it is another, give --tz.</source>
        <translation>行情时钟推定为 {0}，这是 {1} 的惯例。如与实际不符，请指定 --tz。</translation>
    </message>
    <message>
        <source>The times state no zone, so the feed clock was taken to be UTC. If they are on another clock, give --tz.</source>
        <translation>时间未注明时区，因此行情时钟推定为 UTC。如果使用的是其他时钟，请指定 --tz。</translation>
    </message>
    <message>
        <source>Unix times name no clock, so the feed clock was taken to be {0}. To start days at another hour, give --tz.</source>
        <translation>Unix 时间不指明时钟，因此行情时钟推定为 {0}。要让每天从其他钟点开始，请指定 --tz。</translation>
    </message>
    <message>
        <source>The weekend gaps contradict the clock {0}: {1} of {2} fall where the market closes, but {3} do on {4}. A wrong clock shifts every session rule; try {5}.</source>
        <translation>周末缺口与时钟 {0} 不符：{2} 个中有 {1} 个落在休市时间，而按 {4} 则有 {3} 个。时钟错误会使所有时段规则偏移；请尝试 {5}。</translation>
    </message>
    <message>
        <source>The times state their zone, and were read so. MetaTrader gives the broker's time: if a script only labelled that as UTC, give --times local.</source>
        <translation>时间已注明时区，并已据此读取。MetaTrader 给出的是经纪商时间：如果脚本只是把它标成了 UTC，请指定 --times local。</translation>
    </message>
    <message>
        <source>More than one column is named {0}.</source>
        <translation>有多个列名为 {0}。</translation>
    </message>
    <message>
        <source>The bar at {0} has {1}; in {2} it has {3}.</source>
        <translation>{0} 的K线为 {1}；在 {2} 中则为 {3}。</translation>
    </message>
    <message>
        <source>Use files from one broker, or delete the overlap from one of them. The last bar of an export is often unfinished.</source>
        <translation>请使用同一经纪商的文件，或从其中一个文件删除重叠部分。导出的最后一根K线往往尚未走完。</translation>
    </message>
    <message>
        <source>open {0}, high {1}, low {2}, close {3}, volume {4}, spread {5}</source>
        <translation>开 {0}，高 {1}，低 {2}，收 {3}，成交量 {4}，点差 {5}</translation>
    </message>
    <message>
        <source>By its name this file holds {0}, but it would be joined to one of {1}.</source>
        <translation>从文件名看，此文件包含 {0}，却将与 {1} 的文件合并。</translation>
    </message>
    <message>
        <source>Give each file its symbol, as in --data {0}=FILE, or rename it.</source>
        <translation>请为每个文件指定品种，如 --data {0}=FILE，或重命名文件。</translation>
    </message>
    <message>
        <source>These {0} bars were not used: slower bars are built from the {1} data, for the period that it covers.</source>
        <translation>未使用这些 {0} K线：在 {1} 数据覆盖的时间段内，更大周期的K线由该数据生成。</translation>
    </message>
    <message>
        <source>This file has no spread, although others have, so its bars trade for free. Give --spread or --min-spread.</source>
        <translation>此文件没有点差，而其他文件有，因此在其K线上交易没有点差成本。请指定 --spread 或 --min-spread。</translation>
    </message>
    <message>
        <source>The bars fall between those of another file for the same period.</source>
        <translation>这些K线落在同一时间段另一个文件的K线之间。</translation>
    </message>
    <message>
        <source>Use files from one source, on one clock.</source>
        <translation>请使用同一来源、同一时钟的文件。</translation>
    </message>
    <message>
        <source>--columns names {0} columns, but the file has {1}.</source>
        <translation>--columns 指定了 {0} 列，但文件有 {1} 列。</translation>
    </message>
    <message>
        <source>No header names the columns, and their values do not show which is which.</source>
        <translation>没有表头给出列名，也无法从数值判断各列的含义。</translation>
    </message>
    <message>
        <source>No header names the columns, so they were told by their values: --columns {0}.</source>
        <translation>没有表头给出列名，因此根据数值判断：--columns {0}。</translation>
    </message>
    <message>
        <source>The times are numbers, and were read as a spreadsheet's days since 1899-12-30.</source>
        <translation>时间是数字，已按电子表格中自 1899-12-30 起的天数读取。</translation>
    </message>
    <message>
        <source>The price {0} may have three decimals or none.</source>
        <translation>价格 {0} 可能有三位小数，也可能没有小数。</translation>
    </message>
    <message>
        <source>Give --digits 3 if it has three, or --digits 0 if the mark groups thousands.</source>
        <translation>如果有三位小数，请指定 --digits 3；如果该符号是千位分隔符，请指定 --digits 0。</translation>
    </message>
    <message>
        <source>The prices were read with three decimals. If their mark groups thousands instead, give --digits 0.</source>
        <translation>价格已按三位小数读取。如果该符号其实是千位分隔符，请指定 --digits 0。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of {0} KB.</source>
        <translation>该行超过了 {0} KB 的上限。</translation>
    </message>
    <message>
        <source>Check that this is a price file, with one bar on each line.</source>
        <translation>请检查这是否为价格文件，且每行一根K线。</translation>
    </message>
    <message>
        <source>The rows run newest first, and were turned round.</source>
        <translation>数据行按从新到旧排列，已将其倒转。</translation>
    </message>
    <message>
        <source>A row is out of order, and was put in its place ({0} in all). If the clocks went back at that hour, give the feed clock with --tz.</source>
        <translation>有数据行顺序错误，已放回正确位置（共 {0} 行）。如果该时刻发生过时钟回拨，请用 --tz 指定行情时钟。</translation>
    </message>
    <message>
        <source>A row that repeats another was left out ({0} in all).</source>
        <translation>已略去重复的行（共 {0} 行）。</translation>
    </message>
    <message>
        <source>Of two rows with one time and other values, the one further down was kept ({0} in all).</source>
        <translation>时间相同而数值不同的两行中，保留了靠后的一行（共 {0} 处）。</translation>
    </message>
    <message>
        <source>A time lies in an hour that the feed clock skips for daylight saving ({0} in all). Such bars keep their order, but the file is probably on another clock: check --tz.</source>
        <translation>有时间落在行情时钟因夏令时而跳过的那一小时内（共 {0} 处）。这些K线保持原有顺序，但文件很可能使用了其他时钟：请检查 --tz。</translation>
    </message>
    <message>
        <source>The row at {0} is out of order with the one at {1} on line {2}.</source>
        <translation>时间为 {0} 的行与第 {2} 行（时间为 {1}）顺序不符。</translation>
    </message>
    <message>
        <source>The bar at {0} is also on line {1}.</source>
        <translation>{0} 的K线也出现在第 {1} 行。</translation>
    </message>
    <message>
        <source>The bar at {0} is also on line {1}, with other values.</source>
        <translation>{0} 的K线也出现在第 {1} 行，且数值不同。</translation>
    </message>
    <message>
        <source>If the clocks went back at that hour, give the feed clock with --tz. Else delete the wrong row, or keep the one further down with --bad-rows skip.</source>
        <translation>如果该时刻发生过时钟回拨，请用 --tz 指定行情时钟。否则请删除错误的行，或用 --bad-rows skip 保留靠后的一行。</translation>
    </message>
    <message>
        <source>The quotes around {0} do not close at the end of its field.</source>
        <translation>{0} 两侧的引号未在字段末尾闭合。</translation>
    </message>
    <message>
        <source>The row {0} has {1} of the file's {2} columns.</source>
        <translation>行 {0} 只有文件 {2} 列中的 {1} 列。</translation>
    </message>
    <message>
        <source>The last row {0} is cut short: it has {1} of the file's {2} columns.</source>
        <translation>最后一行 {0} 不完整：只有文件 {2} 列中的 {1} 列。</translation>
    </message>
    <message>
        <source>The row has {0} fields but the file has {1} columns, so {2} belongs to none.</source>
        <translation>该行有 {0} 个字段，而文件有 {1} 列，因此 {2} 不属于任何一列。</translation>
    </message>
    <message>
        <source>Name every column in the header, and put quotes around a value that holds the separator.</source>
        <translation>请在表头中为每一列命名，并用引号括起含分隔符的值。</translation>
    </message>
    <message>
        <source>The row {0} has no date, so it is not a bar.</source>
        <translation>行 {0} 没有日期，因此不是K线。</translation>
    </message>
    <message>
        <source>{0} is a number, but neither a date nor a Unix time.</source>
        <translation>{0} 是数字，但既不是日期也不是 Unix 时间。</translation>
    </message>
    <message>
        <source>In a spreadsheet, format the column as yyyy-mm-dd hh:mm, or for Unix times as a number without an exponent, and save the original file again.</source>
        <translation>请在电子表格中将该列格式设为 yyyy-mm-dd hh:mm（Unix 时间则设为不带指数的数字），然后重新保存原始文件。</translation>
    </message>
    <message>
        <source>{0} is not a date and time that can be read.</source>
        <translation>{0} 不是可读取的日期和时间。</translation>
    </message>
    <message>
        <source>Write every time in one way, such as 2024-01-31 14:30:00.</source>
        <translation>请用同一种格式书写所有时间，如 2024-01-31 14:30:00。</translation>
    </message>
    <message>
        <source>The time {0} does not state its zone in the way of the rows above.</source>
        <translation>时间 {0} 注明时区的方式与上方各行不同。</translation>
    </message>
    <message>
        <source>The {0} {1} is not a number.</source>
        <translation>{0} {1} 不是数字。</translation>
    </message>
    <message>
        <source>The {0} {1} is not above zero.</source>
        <translation>{0} {1} 不大于零。</translation>
    </message>
    <message>
        <source>The row has no prices.</source>
        <translation>该行没有价格。</translation>
    </message>
    <message>
        <source>This row is for {0}, and those above are for {1}.</source>
        <translation>此行属于 {0}，而上方各行属于 {1}。</translation>
    </message>
    <message>
        <source>Give each symbol a file of its own.</source>
        <translation>请为每个品种使用单独的文件。</translation>
    </message>
    <message>
        <source>The last row is cut short: {0} has fewer decimals than every price above it.</source>
        <translation>最后一行不完整：{0} 的小数位少于其上方的所有价格。</translation>
    </message>
    <message>
        <source>Delete the row, or export the file again. If the row is whole, end it with a line break.</source>
        <translation>请删除该行，或重新导出文件。如果该行是完整的，请在行末加上换行。</translation>
    </message>
    <message>
        <source>The last row has no line end. If the file was cut short, its last value {0} is incomplete.</source>
        <translation>最后一行没有换行符。如果文件被截断，则其最后一个值 {0} 不完整。</translation>
    </message>
    <message>
        <source>Correct the row, or leave such rows out with --bad-rows skip.</source>
        <translation>请更正该行，或用 --bad-rows skip 略去此类行。</translation>
    </message>
    <message>
        <source>With {0} such rows, too many to leave out, check --columns and --date-order.</source>
        <translation>此类行有 {0} 行，数量过多，无法略去；请检查 --columns 和 --date-order。</translation>
    </message>
    <message>
        <source>No row of the file has prices.</source>
        <translation>文件中没有任何一行含有价格。</translation>
    </message>
    <message>
        <source>Export it again, for a period that has data.</source>
        <translation>请选择有数据的时间段重新导出。</translation>
    </message>
    <message>
        <source>The text from this line on follows the last row, and was not read.</source>
        <translation>从此行起的文本位于最后一个数据行之后，未予读取。</translation>
    </message>
    <message>
        <source>A bad row was left out ({0} in all).</source>
        <translation>已略去有误的行（共 {0} 行）。</translation>
    </message>
    <message>
        <source>A row without prices was left out ({0} in all).</source>
        <translation>已略去没有价格的行（共 {0} 行）。</translation>
    </message>
    <message>
        <source>By its name the file holds Ask prices, but they are read as the Bid. Export the Bid to trade at the right prices.</source>
        <translation>从文件名看，该文件包含 Ask 价，但会被当作 Bid 价读取。请导出 Bid 价，以便按正确的价格交易。</translation>
    </message>
    <message>
        <source>There are more bars than the limit of {0}.</source>
        <translation>K线数量超过了 {0} 根的上限。</translation>
    </message>
    <message>
        <source>Use a shorter period or a slower timeframe.</source>
        <translation>请缩短时间段，或使用更大的周期。</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>1 个月</translation>
    </message>
    <message>
        <source>a day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>{0} days</source>
        <translation>{0} 天</translation>
    </message>
    <message>
        <source>an hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0} 小时</translation>
    </message>
    <message>
        <source>a minute</source>
        <translation>1 分钟</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0} 分钟</translation>
    </message>
    <message>
        <source>The bars are not of one timeframe: they are {0} apart at {1}, but {2} apart from {3}.</source>
        <translation>这些K线不属于同一周期：在 {1} 间隔为 {0}，但从 {3} 起间隔为 {2}。</translation>
    </message>
    <message>
        <source>Export a period for which the source has bars of one timeframe, or delete the other rows.</source>
        <translation>请导出数据源中K线周期一致的时间段，或删除其他行。</translation>
    </message>
    <message>
        <source>A bar is shorter than the file's timeframe, {0} ({1} in all).</source>
        <translation>有K线短于文件的周期 {0}（共 {1} 根）。</translation>
    </message>
    <message>
        <source>Most bars are {0} apart, but the one at {1} is out of step with them.</source>
        <translation>多数K线间隔为 {0}，但 {1} 的那根与它们没有对齐。</translation>
    </message>
    <message>
        <source>Correct its time, or export the file again.</source>
        <translation>请更正其时间，或重新导出文件。</translation>
    </message>
    <message>
        <source>The bars are {0} apart, which is not a timeframe that can be used.</source>
        <translation>K线间隔为 {0}，这不是可用的周期。</translation>
    </message>
    <message>
        <source>Export one of {0}.</source>
        <translation>请导出以下周期之一：{0}。</translation>
    </message>
    <message>
        <source>The bars were read as {0} with many missing; the commonest gap is {1}.</source>
        <translation>K线已按 {0} 读取，但缺失很多；最常见的间隔为 {1}。</translation>
    </message>
    <message>
        <source>There are too few bars to tell their timeframe.</source>
        <translation>K线太少，无法判断周期。</translation>
    </message>
    <message>
        <source>Export a longer period.</source>
        <translation>请导出更长的时间段。</translation>
    </message>
    <message>
        <source>The bars do not open where {0} bars do on the clock {1}, so slower bars made from them will be a little off. Check --tz, and that each time is its bar's opening.</source>
        <translation>这些K线的开盘时间与时钟 {1} 下的 {0} K线不一致，因此由其生成的更大周期K线会略有偏差。请检查 --tz，并确认每个时间都是K线的开盘时间。</translation>
    </message>
    <message>
        <source>No bars from {0} to {1}.</source>
        <translation>{0} 至 {1} 没有K线。</translation>
    </message>
    <message>
        <source>The data has a hole of more than five days ({0} in all); the longest is from {1} to {2}.</source>
        <translation>数据有超过五天的空缺（共 {0} 处）；最长的从 {1} 到 {2}。</translation>
    </message>
    <message>
        <source>The bar at {0} reaches {1}, beside a close of {2}.</source>
        <translation>{0} 的K线达到 {1}，而相邻的收盘价为 {2}。</translation>
    </message>
    <message>
        <source>The bar at {0} is flat and has no volume.</source>
        <translation>{0} 的K线没有波动，也没有成交量。</translation>
    </message>
    <message>
        <source>A spike may be a bad price, and was kept ({0} in all). {1}</source>
        <translation>价格尖刺可能是错误价格，已保留（共 {0} 处）。{1}</translation>
    </message>
    <message>
        <source>Flat bars without volume were kept ({0} in all). If they fill hours in which the market was closed, they distort indicators: export without them.</source>
        <translation>已保留无波动且无成交量的K线（共 {0} 根）。如果它们填充的是休市时段，会使指标失真：请在导出时去掉它们。</translation>
    </message>
    <message>
        <source>Each bar closes where the one before it opened, so the open and the close seem to have changed places. Check --columns.</source>
        <translation>每根K线都收在前一根的开盘价，开盘价和收盘价似乎互换了。请检查 --columns。</translation>
    </message>
    <message>
        <source>{0} is neither a header nor a row like those below it.</source>
        <translation>{0} 既不是表头，也不是与下方各行同类的数据行。</translation>
    </message>
    <message>
        <source>Correct or delete the line.</source>
        <translation>请更正或删除该行。</translation>
    </message>
    <message>
        <source>The file has a header but no bars.</source>
        <translation>文件有表头，但没有K线。</translation>
    </message>
    <message>
        <source>No columns of times and prices were found; the file starts with {0}.</source>
        <translation>未找到时间列和价格列；文件以 {0} 开头。</translation>
    </message>
    <message>
        <source>Use a text file with one bar or tick on each line, and a header such as time,open,high,low,close,volume.</source>
        <translation>请使用每行一根K线或一个 tick 的文本文件，并带有类似 time,open,high,low,close,volume 的表头。</translation>
    </message>
    <message>
        <source>{0} MB</source>
        <translation>{0} MB</translation>
    </message>
    <message>
        <source>{0} bytes</source>
        <translation>{0} 字节</translation>
    </message>
    <message>
        <source>The file has {0}, and the limit is {1}.</source>
        <translation>文件大小为 {0}，而上限为 {1}。</translation>
    </message>
    <message>
        <source>Check that it is the right file, or make it smaller.</source>
        <translation>请检查文件是否选对，或将其缩小。</translation>
    </message>
    <message>
        <source>The file cannot be read ({0}).</source>
        <translation>无法读取文件（{0}）。</translation>
    </message>
    <message>
        <source>Check its permissions, and close any program that holds it.</source>
        <translation>请检查其权限，并关闭占用它的程序。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有此文件。</translation>
    </message>
    <message>
        <source>Check its name and its folder.</source>
        <translation>请检查文件名和所在文件夹。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Name a file inside it.</source>
        <translation>请指定其中的一个文件。</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>这是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>Save the text to a file, and name that.</source>
        <translation>请将文本保存到文件，并指定该文件。</translation>
    </message>
    <message>
        <source>This is an archive or a workbook, not text.</source>
        <translation>这是压缩包或工作簿，不是文本。</translation>
    </message>
    <message>
        <source>Unpack it, or save the sheet as CSV.</source>
        <translation>请解压，或将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>The file holds binary data, not text.</source>
        <translation>文件包含二进制数据，不是文本。</translation>
    </message>
    <message>
        <source>Save or export it again as text, in UTF-8.</source>
        <translation>请以 UTF-8 文本重新保存或导出。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short: it holds a broken character.</source>
        <translation>文件已损坏或被截断：其中含有残缺字符。</translation>
    </message>
    <message>
        <source>The ticks run newest first, so the {0} that this one keeps is not known.</source>
        <translation>tick 按从新到旧排列，因此无法得知此 tick 沿用的 {0}。</translation>
    </message>
    <message>
        <source>Export them oldest first.</source>
        <translation>请按从旧到新的顺序导出。</translation>
    </message>
    <message>
        <source>bid</source>
        <translation>Bid 价</translation>
    </message>
    <message>
        <source>The ask {0} is below the bid {1}.</source>
        <translation>Ask 价 {0} 低于 Bid 价 {1}。</translation>
    </message>
    <message>
        <source>The ask is below the bid in most rows.</source>
        <translation>多数行的 Ask 价低于 Bid 价。</translation>
    </message>
    <message>
        <source>An ask is below its bid ({0} in all). The bid was kept, and the spread left out.</source>
        <translation>有 Ask 价低于对应的 Bid 价（共 {0} 处）。已保留 Bid 价，并略去点差。</translation>
    </message>
    <message>
        <source>The ticks became M1 bars of the Bid, each with its lowest spread and with its number of ticks as the volume.</source>
        <translation>tick 已转为 Bid 价的 M1 K线，每根取其最低点差，并以 tick 数作为成交量。</translation>
    </message>
    <message>
        <source>The ticks became M1 bars, each with its number of ticks as the volume. Their one price was taken as the Bid.</source>
        <translation>tick 已转为 M1 K线，每根以 tick 数作为成交量。其唯一的价格被视为 Bid 价。</translation>
    </message>
    <message>
        <source>{0} is not a time zone.</source>
        <translation>{0} 不是时区。</translation>
    </message>
    <message>
        <source>Use ny+7, UTC, an offset such as +02:00, or a name such as Europe/London.</source>
        <translation>请使用 ny+7、UTC、+02:00 之类的偏移，或 Europe/London 之类的名称。</translation>
    </message>
    <message>
        <source>This computer has no time-zone data for New York.</source>
        <translation>本机没有纽约的时区数据。</translation>
    </message>
    <message>
        <source>Install the tzdata package, or give a fixed offset such as +02:00.</source>
        <translation>请安装 tzdata 软件包，或指定 +02:00 之类的固定偏移。</translation>
    </message>
    <message>
        <source>{0} is not a date or a time.</source>
        <translation>{0} 不是日期或时间。</translation>
    </message>
    <message>
        <source>Write it as 2024-03-15, 2024-03-15T14:30 or 2024-03-15T14:30+02:00.</source>
        <translation>请写成 2024-03-15、2024-03-15T14:30 或 2024-03-15T14:30+02:00。</translation>
    </message>
    <message>
        <source>Momentum as the distance between a fast and a slow kernel mean.</source>
        <translation>以快、慢核均值之间的距离表示的动量。</translation>
    </message>
    <message>
        <source>Divergences between price and a kernel oscillator, from one leg to the next.</source>
        <translation>相邻波段之间，价格与核振荡指标的背离。</translation>
    </message>
    <message>
        <source>A kernel mean of price that never repaints, with near and far bands.</source>
        <translation>永不重绘的价格核均值，带有近、远两组通道。</translation>
    </message>
    <message>
        <source>RSI with a kernel mean of it as a signal line.</source>
        <translation>RSI，以其核均值作为信号线。</translation>
    </message>
    <message>
        <source>The MACD line in four colours, by its sign and its slope.</source>
        <translation>按正负和斜率以四种颜色显示的 MACD 线。</translation>
    </message>
    <message>
        <source>The price at which the last bars spent most time, and the value area around it.</source>
        <translation>最近K线停留时间最长的价格，及其周围的价值区域。</translation>
    </message>
    <message>
        <source>The parameter {0} cannot be {1}.</source>
        <translation>参数 {0} 不能为 {1}。</translation>
    </message>
    <message>
        <source>Use true or false.</source>
        <translation>请使用 true 或 false。</translation>
    </message>
    <message>
        <source>Use a number from {0} to {1}.</source>
        <translation>请使用 {0} 到 {1} 之间的数字。</translation>
    </message>
    <message>
        <source>The previous day's, Asian and London ranges, the midnight open, and the kill zones.</source>
        <translation>前一日、亚洲和伦敦时段的区间，午夜开盘价，以及猎杀时段。</translation>
    </message>
    <message>
        <source>The strength of a trend, with its upward and downward parts.</source>
        <translation>趋势的强度，及其上升和下降分量。</translation>
    </message>
    <message>
        <source>The average distance that price covers in a bar, gaps included.</source>
        <translation>价格在一根K线内的平均波幅，含缺口。</translation>
    </message>
    <message>
        <source>Bands a number of standard deviations either side of the mean price.</source>
        <translation>位于均价上下若干个标准差处的通道。</translation>
    </message>
    <message>
        <source>How far price is from its mean, measured against its usual distance.</source>
        <translation>价格偏离均值的程度，以其通常的偏离幅度衡量。</translation>
    </message>
    <message>
        <source>A moving average in which newer prices weigh more.</source>
        <translation>越新的价格权重越大的移动平均线。</translation>
    </message>
    <message>
        <source>The distance between a fast and a slow EMA, with its own average.</source>
        <translation>快、慢 EMA 之间的距离，及其自身的均线。</translation>
    </message>
    <message>
        <source>The share of recent movement that was upward, from 0 to 100.</source>
        <translation>近期波动中上涨所占的比例，从 0 到 100。</translation>
    </message>
    <message>
        <source>The mean price of the last bars.</source>
        <translation>最近若干根K线的平均价格。</translation>
    </message>
    <message>
        <source>Where the close lies in the recent range, from 0 at the low to 100 at the high.</source>
        <translation>收盘价在近期区间中的位置，最低处为 0，最高处为 100。</translation>
    </message>
    <message>
        <source>Where the close lies in the recent range, from -100 at the low to 0 at the high.</source>
        <translation>收盘价在近期区间中的位置，最低处为 -100，最高处为 0。</translation>
    </message>
    <message>
        <source>Order blocks that a fast move left behind, each with its fair value gap.</source>
        <translation>快速行情留下的订单块，各带其公允价值缺口。</translation>
    </message>
    <message>
        <source>The trend by swings, with its breaks, entry zone, order blocks and gaps.</source>
        <translation>按波段判定的趋势，及其突破、入场区、订单块和缺口。</translation>
    </message>
    <message>
        <source>{0:.2f} R</source>
        <translation>{0:.2f} R</translation>
    </message>
    <message>
        <source>Moved stop</source>
        <translation>移动后的止损</translation>
    </message>
    <message>
        <source>Trailing stop</source>
        <translation>追踪止损</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上涨</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下跌</translation>
    </message>
    <message>
        <source>With the trend</source>
        <translation>顺势</translation>
    </message>
    <message>
        <source>Against the trend</source>
        <translation>逆势</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>盈利</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>亏损</translation>
    </message>
    <message>
        <source>Breakeven</source>
        <translation>保本</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>仍持仓</translation>
    </message>
    <message>
        <source>Stop moved</source>
        <translation>已移动止损</translation>
    </message>
    <message>
        <source>Target moved</source>
        <translation>已移动止盈</translation>
    </message>
    <message>
        <source>Stop trailed</source>
        <translation>已追踪止损</translation>
    </message>
    <message>
        <source>Part closed</source>
        <translation>已部分平仓</translation>
    </message>
    <message>
        <source>Backtests</source>
        <translation>回测</translation>
    </message>
    <message>
        <source>Paper trades</source>
        <translation>模拟交易</translation>
    </message>
    <message>
        <source>Live trades</source>
        <translation>实盘交易</translation>
    </message>
    <message>
        <source>Manual trades</source>
        <translation>手动交易</translation>
    </message>
    <message>
        <source>Practice trades</source>
        <translation>练习交易</translation>
    </message>
    <message>
        <source>The accounts are in different currencies ({0}), so their money is not added up.</source>
        <translation>各账户的货币不同（{0}），因此金额不作合计。</translation>
    </message>
    <message>
        <source>{0} runs overlap in symbol and time, so the same market moves count more than once.</source>
        <translation>{0} 次运行在品种和时间上重叠，因此同一段行情被重复计入。</translation>
    </message>
    <message>
        <source>These trades were made on synthetic prices.</source>
        <translation>这些交易基于合成价格。</translation>
    </message>
    <message>
        <source>{0} of these {1} trades were made on synthetic prices.</source>
        <translation>这 {1} 笔交易中有 {0} 笔基于合成价格。</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>{0}: {1} ×{2}</source>
        <translation>{0}：{1} ×{2}</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>未干预</translation>
    </message>
    <message>
        <source>Exit reason</source>
        <translation>出场原因</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Session (UTC)</source>
        <translation>交易时段（UTC）</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>波动率</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>{0} · {1} · {2} from {3}</source>
        <translation>{0} · {1} · {2}，来自 {3}</translation>
    </message>
    <message>
        <source>True by up to {0}</source>
        <translation>成立，幅度不超过 {0}</translation>
    </message>
    <message>
        <source>True by more</source>
        <translation>成立，幅度更大</translation>
    </message>
    <message>
        <source>False</source>
        <translation>不成立</translation>
    </message>
    <message>
        <source>Wins more often when true</source>
        <translation>成立时胜率更高</translation>
    </message>
    <message>
        <source>Wins more often when false</source>
        <translation>不成立时胜率更高</translation>
    </message>
    <message>
        <source>Wins more often when true by more</source>
        <translation>成立幅度较大时胜率更高</translation>
    </message>
    <message>
        <source>Wins more often when barely true</source>
        <translation>勉强成立时胜率更高</translation>
    </message>
    <message>
        <source>The difference may be chance</source>
        <translation>差异可能出于偶然</translation>
    </message>
    <message>
        <source>The same at every entry</source>
        <translation>每次入场时都相同</translation>
    </message>
    <message>
        <source>Winners' median adverse (MAE)</source>
        <translation>盈利单不利波动中位数（MAE）</translation>
    </message>
    <message>
        <source>Nine winners in ten stayed within</source>
        <translation>九成盈利单未超过</translation>
    </message>
    <message>
        <source>Winners' median favourable (MFE)</source>
        <translation>盈利单有利波动中位数（MFE）</translation>
    </message>
    <message>
        <source>Share of it that winners kept</source>
        <translation>其中盈利单保住的比例</translation>
    </message>
    <message>
        <source>Losers' median adverse (MAE)</source>
        <translation>亏损单不利波动中位数（MAE）</translation>
    </message>
    <message>
        <source>Losers' median favourable (MFE)</source>
        <translation>亏损单有利波动中位数（MFE）</translation>
    </message>
    <message>
        <source>Losers that were 1 R ahead</source>
        <translation>曾浮盈 1 R 的亏损单</translation>
    </message>
    <message>
        <source>May have gone further inside a bar</source>
        <translation>在K线内部可能走得更远</translation>
    </message>
    <message>
        <source>The account guard did not see the day's reset, and counts from the balance then, {0}. If the firm counts the open profit too, there is less room.</source>
        <translation>账户保护未观测到当日的重置，因此以当时的余额 {0} 起算。如果交易公司还计入浮动盈利，剩余空间会更小。</translation>
    </message>
    <message>
        <source>the daily loss limit</source>
        <translation>每日亏损限额</translation>
    </message>
    <message>
        <source>the total loss limit</source>
        <translation>总亏损限额</translation>
    </message>
    <message>
        <source>Equity is only {0} from {1}.</source>
        <translation>净值距{1}仅剩 {0}。</translation>
    </message>
    <message>
        <source>The account guard closes everything, and refuses entries.</source>
        <translation>账户保护将全部平仓，并拒绝入场。</translation>
    </message>
    <message>
        <source>The account guard refuses entries.</source>
        <translation>账户保护拒绝入场。</translation>
    </message>
    <message>
        <source>There is no price of {0}.</source>
        <translation>没有 {0} 的价格。</translation>
    </message>
    <message>
        <source>Add it to the watchlist.</source>
        <translation>请将其添加到自选列表。</translation>
    </message>
    <message>
        <source>That is not a price.</source>
        <translation>这不是价格。</translation>
    </message>
    <message>
        <source>{0} is at that price now.</source>
        <translation>{0} 当前正处于该价格。</translation>
    </message>
    <message>
        <source>Give one above or below {0}.</source>
        <translation>请给出高于或低于 {0} 的价格。</translation>
    </message>
    <message>
        <source>There are {0} alerts already.</source>
        <translation>已有 {0} 个提醒。</translation>
    </message>
    <message>
        <source>Remove some.</source>
        <translation>请删除一些。</translation>
    </message>
    <message>
        <source>The price has risen to {0}.</source>
        <translation>价格已涨至 {0}。</translation>
    </message>
    <message>
        <source>The price has fallen to {0}.</source>
        <translation>价格已跌至 {0}。</translation>
    </message>
    <message>
        <source>An alert did not reach the phone. {0}</source>
        <translation>有提醒未能送达手机。{0}</translation>
    </message>
    <message>
        <source>Account {0} at {1} is REAL. {2}</source>
        <translation>{1} 上的账户 {0} 是【真实】账户。{2}</translation>
    </message>
    <message>
        <source>To accept that, arm it again with --confirm-real {0}.</source>
        <translation>如要接受，请用 --confirm-real {0} 再次启用。</translation>
    </message>
    <message>
        <source>{0} names no symbol.</source>
        <translation>{0} 未指定品种。</translation>
    </message>
    <message>
        <source>Give one with --on.</source>
        <translation>请用 --on 指定。</translation>
    </message>
    <message>
        <source>The broker deletes the stops of {0} each night.</source>
        <translation>经纪商每晚都会删除 {0} 的止损。</translation>
    </message>
    <message>
        <source>The broker allows no stop or no target on {0}.</source>
        <translation>经纪商不允许在 {0} 上设置止损，或不允许设置止盈。</translation>
    </message>
    <message>
        <source>Arm it as signal_only, or trade another symbol.</source>
        <translation>请以 signal_only 启用，或交易其他品种。</translation>
    </message>
    <message>
        <source>Its bars are of last prices, not Bid, so they differ from the quotes that it trades at.</source>
        <translation>其K线基于最新成交价而非 Bid 价，因此与交易所用的报价不同。</translation>
    </message>
    <message>
        <source>It warms up on {0} {1} bars, not {2}. Slow averages and structure can differ from a backtest's with more.</source>
        <translation>它用 {0} 根 {1} K线预热，而不是 {2} 根。慢速均线和结构可能与使用更多K线的回测不同。</translation>
    </message>
    <message>
        <source>Armed as {0} on {1}.</source>
        <translation>已在 {1} 上以 {0} 方式启用。</translation>
    </message>
    <message>
        <source>This replay has no calendar, so the news filter blocks nothing.</source>
        <translation>此回放没有日历，因此新闻过滤器不会阻止任何交易。</translation>
    </message>
    <message>
        <source>A playbook and a rulebook cannot both be armed as {0}.</source>
        <translation>剧本和规则手册不能同时以 {0} 为名启用。</translation>
    </message>
    <message>
        <source>{0} is armed as {1}, and signals keep other books than trades do.</source>
        <translation>{0} 已以 {1} 方式启用，而信号与交易是分开记账的。</translation>
    </message>
    <message>
        <source>It has been armed again.</source>
        <translation>已重新启用。</translation>
    </message>
    <message>
        <source>{0} is a rulebook, which is reloaded as it is saved.</source>
        <translation>{0} 是规则手册，保存时即会重新加载。</translation>
    </message>
    <message>
        <source>Give the playbook another id.</source>
        <translation>请为剧本指定其他 id。</translation>
    </message>
    <message>
        <source>The new version loosens the risk limits that were confirmed for this REAL account.</source>
        <translation>新版本放宽了已为此【真实】账户确认的风险限额。</translation>
    </message>
    <message>
        <source>The armed version goes on. To accept them, arm it again with --confirm-real.</source>
        <translation>已启用的版本继续运行。如要接受新限额，请用 --confirm-real 再次启用。</translation>
    </message>
    <message>
        <source>The playbook has been reloaded.</source>
        <translation>剧本已重新加载。</translation>
    </message>
    <message>
        <source>The new version has taken over.</source>
        <translation>新版本已接管。</translation>
    </message>
    <message>
        <source>That position was not opened by hand.</source>
        <translation>该持仓不是手动开立的。</translation>
    </message>
    <message>
        <source>That position has not been handed to a playbook.</source>
        <translation>该持仓尚未移交给剧本。</translation>
    </message>
    <message>
        <source>You can move its levels, or close it.</source>
        <translation>您可以移动其止损止盈，或将其平仓。</translation>
    </message>
    <message>
        <source>Only an open position that waits for nothing can be handed over.</source>
        <translation>只有没有待处理操作的未平持仓才能移交。</translation>
    </message>
    <message>
        <source>Try again once the broker has answered.</source>
        <translation>请在经纪商响应后重试。</translation>
    </message>
    <message>
        <source>The position has no stop, which a playbook measures its risk by.</source>
        <translation>该持仓没有止损，而剧本要靠止损来衡量风险。</translation>
    </message>
    <message>
        <source>Give it one first.</source>
        <translation>请先设置止损。</translation>
    </message>
    <message>
        <source>The history of {0} has not been loaded.</source>
        <translation>{0} 的历史数据尚未加载。</translation>
    </message>
    <message>
        <source>Add it to the watchlist, and try again.</source>
        <translation>请将其添加到自选列表，然后重试。</translation>
    </message>
    <message>
        <source>That position or order has ended.</source>
        <translation>该持仓或订单已结束。</translation>
    </message>
    <message>
        <source>Nothing has been sent.</source>
        <translation>未发送任何内容。</translation>
    </message>
    <message>
        <source>That order has been sent already.</source>
        <translation>该订单已发送过。</translation>
    </message>
    <message>
        <source>It has not been sent again.</source>
        <translation>未再次发送。</translation>
    </message>
    <message>
        <source>The order has not filled.</source>
        <translation>订单尚未成交。</translation>
    </message>
    <message>
        <source>Only a position has a breakeven.</source>
        <translation>只有持仓才有保本价。</translation>
    </message>
    <message>
        <source>The stop is at breakeven or better already.</source>
        <translation>止损已在保本价或更有利的位置。</translation>
    </message>
    <message>
        <source>It has been left there.</source>
        <translation>已保持不变。</translation>
    </message>
    <message>
        <source>The order has filled.</source>
        <translation>订单已成交。</translation>
    </message>
    <message>
        <source>Close the position, if it is not wanted.</source>
        <translation>如不需要该持仓，请平仓。</translation>
    </message>
    <message>
        <source>That has been asked for already.</source>
        <translation>已提出过该请求。</translation>
    </message>
    <message>
        <source>Wait for the broker's answer.</source>
        <translation>请等待经纪商答复。</translation>
    </message>
    <message>
        <source>Glassbox keeps trying to close it.</source>
        <translation>Glassbox 会继续尝试平仓。</translation>
    </message>
    <message>
        <source>The order filled before it could be moved.</source>
        <translation>订单在移动前已成交。</translation>
    </message>
    <message>
        <source>It is being closed.</source>
        <translation>正在平仓。</translation>
    </message>
    <message>
        <source>The position has ended meanwhile.</source>
        <translation>该持仓在此期间已结束。</translation>
    </message>
    <message>
        <source>It is not closed yet: the terminal cannot be reached.</source>
        <translation>尚未平仓：无法连接终端。</translation>
    </message>
    <message>
        <source>It will be closed as soon as it can.</source>
        <translation>一旦可行即会平仓。</translation>
    </message>
    <message>
        <source>The broker has not answered, and may yet carry it out.</source>
        <translation>经纪商尚未答复，仍有可能执行。</translation>
    </message>
    <message>
        <source>Do not send it again before you have looked at the positions.</source>
        <translation>查看持仓之前，请勿再次发送。</translation>
    </message>
    <message>
        <source>The order was cancelled, and could not be placed again.</source>
        <translation>订单已取消，且未能重新下单。</translation>
    </message>
    <message>
        <source>It manages the position from {0} on.</source>
        <translation>它从 {0} 起管理该持仓。</translation>
    </message>
    <message>
        <source>The position is yours again.</source>
        <translation>该持仓已交还您管理。</translation>
    </message>
    <message>
        <source>Arm it first.</source>
        <translation>请先启用。</translation>
    </message>
    <message>
        <source>The playbook has been disarmed.</source>
        <translation>剧本已停用。</translation>
    </message>
    <message>
        <source>It opens nothing more, and manages this position to its end.</source>
        <translation>它不再开仓，但会管理此持仓直至结束。</translation>
    </message>
    <message>
        <source>The user rejected it.</source>
        <translation>用户已拒绝。</translation>
    </message>
    <message>
        <source>There is no proposal {0}; it may have expired.</source>
        <translation>没有提议 {0}；它可能已过期。</translation>
    </message>
    <message>
        <source>The status shows those that are waiting.</source>
        <translation>状态中会显示待处理的提议。</translation>
    </message>
    <message>
        <source>The kill switch is on, but nothing is closed yet: the terminal cannot be reached. Everything will be closed as soon as it can.</source>
        <translation>紧急停止已开启，但尚未平掉任何持仓：无法连接终端。一旦可行即会全部平仓。</translation>
    </message>
    <message>
        <source>The kill switch is reset.</source>
        <translation>紧急停止已重置。</translation>
    </message>
    <message>
        <source>The watchlist holds up to {0} symbols.</source>
        <translation>自选列表最多可容纳 {0} 个品种。</translation>
    </message>
    <message>
        <source>The account guard's limits are set.</source>
        <translation>账户保护的限额已设置。</translation>
    </message>
    <message>
        <source>The account guard is off.</source>
        <translation>账户保护已关闭。</translation>
    </message>
    <message>
        <source>Alerts will come to this phone.</source>
        <translation>提醒将发送到此手机。</translation>
    </message>
    <message>
        <source>A replay has no broker.</source>
        <translation>回放中没有经纪商。</translation>
    </message>
    <message>
        <source>A replay has only the bars of its own symbols.</source>
        <translation>回放中只有其自身品种的K线。</translation>
    </message>
    <message>
        <source>Use a terminal for this.</source>
        <translation>此操作请使用终端。</translation>
    </message>
    <message>
        <source>Glassbox has been restarted.</source>
        <translation>Glassbox 已重启。</translation>
    </message>
    <message>
        <source>An armed playbook cannot be read by this version of Glassbox.</source>
        <translation>此版本的 Glassbox 无法读取某个已启用的剧本。</translation>
    </message>
    <message>
        <source>Disarm it with the version that armed it.</source>
        <translation>请用启用它的版本将其停用。</translation>
    </message>
    <message>
        <source>The link is ready.</source>
        <translation>连接已就绪。</translation>
    </message>
    <message>
        <source>Disarmed, since the terminal is on another account. Its state is kept; arm it again when the account is back.</source>
        <translation>终端登录了其他账户，因此已停用。其状态已保留；切回原账户后请重新启用。</translation>
    </message>
    <message>
        <source>The terminal is on another account.</source>
        <translation>终端登录了其他账户。</translation>
    </message>
    <message>
        <source>The terminal lacks some bars before {0}, so indicators go on without them.</source>
        <translation>终端缺少 {0} 之前的部分K线，指标将跳过它们继续计算。</translation>
    </message>
    <message>
        <source>The position or order {0} is this workspace's, but no playbook manages it. Close it in MetaTrader, or with the kill switch.</source>
        <translation>持仓或订单 {0} 属于此工作区，但没有剧本管理它。请在 MetaTrader 中或用紧急停止将其了结。</translation>
    </message>
    <message>
        <source>Disarmed, with nothing held.</source>
        <translation>已停用，无持仓或挂单。</translation>
    </message>
    <message>
        <source>The kill switch has closed everything.</source>
        <translation>紧急停止已了结全部持仓和挂单。</translation>
    </message>
    <message>
        <source>The state is being stored again, and entries go on.</source>
        <translation>状态已恢复保存，入场继续。</translation>
    </message>
    <message>
        <source>Entries have stopped; exits go on. {0}</source>
        <translation>入场已停止；出场照常。{0}</translation>
    </message>
    <message>
        <source>The order could not be stored first.</source>
        <translation>未能事先保存该订单。</translation>
    </message>
    <message>
        <source>The terminal gives no economic calendar. Where none covers the time, a rulebook's news filter refuses every entry.</source>
        <translation>终端未提供财经日历。在没有日历覆盖的时间，规则手册的新闻过滤会拒绝所有入场。</translation>
    </message>
    <message>
        <source>The position is in the phase {0}, which the new version lacks.</source>
        <translation>持仓处于阶段 {0}，而新版本没有该阶段。</translation>
    </message>
    <message>
        <source>In the new version, the phase {0} would no longer see the position to its end.</source>
        <translation>在新版本中，阶段 {0} 将不再管理该持仓直至结束。</translation>
    </message>
    <message>
        <source>The rule {0} has fired once, and if {1} is its new name, it would fire again.</source>
        <translation>规则 {0} 已触发过一次；如果 {1} 是它的新名称，它将再次触发。</translation>
    </message>
    <message>
        <source>The variable {0} would change its type, and lose its value.</source>
        <translation>变量 {0} 的类型将改变，其值将丢失。</translation>
    </message>
    <message>
        <source>The new variable {0} has not been set for this position, yet rules would read it.</source>
        <translation>新变量 {0} 尚未针对此持仓赋值，但规则会读取它。</translation>
    </message>
    <message>
        <source>{0} is not a phase in which the playbook manages a buy.</source>
        <translation>{0} 不是剧本管理买单的阶段。</translation>
    </message>
    <message>
        <source>{0} is not a phase in which the playbook manages a sell.</source>
        <translation>{0} 不是剧本管理卖单的阶段。</translation>
    </message>
    <message>
        <source>Choose another playbook.</source>
        <translation>请选择其他剧本。</translation>
    </message>
    <message>
        <source>The playbook manages by the variable {0}, which it sets as it enters.</source>
        <translation>该剧本依据变量 {0} 管理持仓，而此变量在它入场时才赋值。</translation>
    </message>
    <message>
        <source>Choose one that reads trade.open_price, var.initial_sl and the like.</source>
        <translation>请选择读取 trade.open_price、var.initial_sl 等值的剧本。</translation>
    </message>
    <message>
        <source>The broker has yet to answer an entry.</source>
        <translation>经纪商尚未答复某次入场。</translation>
    </message>
    <message>
        <source>The armed version goes on. Reload when it has answered.</source>
        <translation>已启用的版本继续运行。请在经纪商答复后重新加载。</translation>
    </message>
    <message>
        <source>The armed version goes on. Undo that change, or reload once nothing is held.</source>
        <translation>已启用的版本继续运行。请撤销该更改，或在无持仓和挂单时重新加载。</translation>
    </message>
    <message>
        <source>An armed rulebook cannot be read by this version of Glassbox.</source>
        <translation>此版本的 Glassbox 无法读取某个已启用的规则手册。</translation>
    </message>
    <message>
        <source>The rulebook has changed.</source>
        <translation>规则手册已更改。</translation>
    </message>
    <message>
        <source>The rulebook has changed, and applies from the next bar: {0}.</source>
        <translation>规则手册已更改，自下一根K线起生效：{0}。</translation>
    </message>
    <message>
        <source>Proposal {0}: the saved rulebook allows more ({1}). The rules in force stay until you approve it.</source>
        <translation>提议 {0}：已保存的规则手册更宽松（{1}）。在您批准之前，现行规则保持不变。</translation>
    </message>
    <message>
        <source>The rules in force stay. {0}</source>
        <translation>现行规则保持不变。{0}</translation>
    </message>
    <message>
        <source>There is no symbol {0} to trade here.</source>
        <translation>此处没有可交易的品种 {0}。</translation>
    </message>
    <message>
        <source>{0} could be any of {1}.</source>
        <translation>{0} 可能是 {1} 中的任意一个。</translation>
    </message>
    <message>
        <source>Name the symbol exactly as the broker or the data does, or map it in the connection guide.</source>
        <translation>请使用与经纪商或数据完全一致的品种名称，或在连接向导中映射。</translation>
    </message>
    <message>
        <source>No bars will come: {0}</source>
        <translation>不会收到K线：{0}</translation>
    </message>
    <message>
        <source>The finest bars of {0} here are {1}.</source>
        <translation>此处 {0} 的最小K线周期为 {1}。</translation>
    </message>
    <message>
        <source>The entry is unresolved, and is being looked for. {0}</source>
        <translation>入场结果未明，正在查找。{0}</translation>
    </message>
    <message>
        <source>The position's levels were changed in the terminal.</source>
        <translation>持仓的止损止盈已在终端中被修改。</translation>
    </message>
    <message>
        <source>The position's levels were changed in the terminal, and it has no stop.</source>
        <translation>持仓的止损止盈已在终端中被修改，现在没有止损。</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Nothing can be sent now.</source>
        <translation>目前无法发送任何指令。</translation>
    </message>
    <message>
        <source>No price of {0} has come yet.</source>
        <translation>尚未收到 {0} 的报价。</translation>
    </message>
    <message>
        <source>Wait a moment.</source>
        <translation>请稍候。</translation>
    </message>
    <message>
        <source>The price of {0} is stale.</source>
        <translation>{0} 的报价已过时。</translation>
    </message>
    <message>
        <source>Wait for the market to open, or for the link to come back.</source>
        <translation>请等待开市或连接恢复。</translation>
    </message>
    <message>
        <source>The broker has yet to answer it.</source>
        <translation>经纪商尚未对此答复。</translation>
    </message>
    <message>
        <source>{0:g} lots is under the least that {1} is traded in.</source>
        <translation>{0:g} 手低于 {1} 的最小交易量。</translation>
    </message>
    <message>
        <source>Use {0:g} or more.</source>
        <translation>请使用不小于 {0:g} 的值。</translation>
    </message>
    <message>
        <source>{0} is traded in steps of {1:g} lots.</source>
        <translation>{0} 的交易量步长为 {1:g} 手。</translation>
    </message>
    <message>
        <source>Use {0:g} or {1:g}.</source>
        <translation>请使用 {0:g} 或 {1:g}。</translation>
    </message>
    <message>
        <source>{0:g} is far from the price of {1}, which is {2}.</source>
        <translation>{0:g} 与 {1} 的现价 {2} 相差过大。</translation>
    </message>
    <message>
        <source>Check its digits.</source>
        <translation>请核对各位数字。</translation>
    </message>
    <message>
        <source>{0} of {1} is nearer than the broker allows.</source>
        <translation>{0} {1} 的距离小于经纪商允许的最小距离。</translation>
    </message>
    <message>
        <source>{0} of {1} is on the wrong side.</source>
        <translation>{0} {1} 位于错误的一侧。</translation>
    </message>
    <message>
        <source>Use {0} or higher.</source>
        <translation>请使用 {0} 或更高的价格。</translation>
    </message>
    <message>
        <source>Use {0} or lower.</source>
        <translation>请使用 {0} 或更低的价格。</translation>
    </message>
    <message>
        <source>Leave them out.</source>
        <translation>请将其留空。</translation>
    </message>
    <message>
        <source>A stop</source>
        <translation>止损价</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>止盈价</translation>
    </message>
    <message>
        <source>The history of {0} is still loading.</source>
        <translation>{0} 的历史数据仍在加载。</translation>
    </message>
    <message>
        <source>{0:g} lots is more than the broker takes in one order.</source>
        <translation>{0:g} 手超过了经纪商的单笔订单上限。</translation>
    </message>
    <message>
        <source>Use {0:g} or less.</source>
        <translation>请使用不大于 {0:g} 的值。</translation>
    </message>
    <message>
        <source>The broker takes no such entry on {0} now.</source>
        <translation>经纪商目前不接受 {0} 的此类入场。</translation>
    </message>
    <message>
        <source>See the symbol's specification in MetaTrader.</source>
        <translation>请在 MetaTrader 中查看该品种的规格。</translation>
    </message>
    <message>
        <source>On this netting account it would merge with the position or order in {0}.</source>
        <translation>在此净额账户上，它会与 {0} 的持仓或订单合并。</translation>
    </message>
    <message>
        <source>Close that first.</source>
        <translation>请先将其了结。</translation>
    </message>
    <message>
        <source>It needs a margin of {0}, and {1} is free.</source>
        <translation>需要保证金 {0}，而可用保证金为 {1}。</translation>
    </message>
    <message>
        <source>Use fewer lots.</source>
        <translation>请减少手数。</translation>
    </message>
    <message>
        <source>Use fewer lots, or a nearer stop.</source>
        <translation>请减少手数，或使用更近的止损。</translation>
    </message>
    <message>
        <source>Give it a stop.</source>
        <translation>请设置止损。</translation>
    </message>
    <message>
        <source>Wait for the reset, or lessen the risk of what is held.</source>
        <translation>请等待重置，或降低现有持仓和挂单的风险。</translation>
    </message>
    <message>
        <source>Only a pending order from the ticket can be moved.</source>
        <translation>只有从下单面板发出的挂单才能移动。</translation>
    </message>
    <message>
        <source>Cancel it, and place another.</source>
        <translation>请取消后重新下单。</translation>
    </message>
    <message>
        <source>The account guard lets no stop be taken off.</source>
        <translation>账户保护不允许撤除止损。</translation>
    </message>
    <message>
        <source>That stop would lose {0} more, and the account guard has room for {1}.</source>
        <translation>该止损会多亏损 {0}，而账户保护的剩余额度为 {1}。</translation>
    </message>
    <message>
        <source>Keep the stop nearer, or close a part first.</source>
        <translation>请将止损设得更近，或先部分平仓。</translation>
    </message>
    <message>
        <source>Reset it to trade again.</source>
        <translation>重置后才能继续交易。</translation>
    </message>
    <message>
        <source>Make room on the workspace's disk.</source>
        <translation>请释放工作区所在磁盘的空间。</translation>
    </message>
    <message>
        <source>A stop order's price</source>
        <translation>止损挂单价格</translation>
    </message>
    <message>
        <source>A limit order's price</source>
        <translation>限价单价格</translation>
    </message>
    <message>
        <source>An order cannot be closed in part.</source>
        <translation>订单不能部分平仓。</translation>
    </message>
    <message>
        <source>Cancel it, and place a smaller one.</source>
        <translation>请取消后另下一笔较小的订单。</translation>
    </message>
    <message>
        <source>The position has only {0:g} lots.</source>
        <translation>该持仓只有 {0:g} 手。</translation>
    </message>
    <message>
        <source>That would leave less than the least of {0:g} lots.</source>
        <translation>这样剩余量将低于最小值 {0:g} 手。</translation>
    </message>
    <message>
        <source>Close less, or all of it.</source>
        <translation>请减少平仓量，或全部平仓。</translation>
    </message>
    <message>
        <source>{0} can lose {1} {2} ({3}% of the balance) before its entries pause, and then whatever up to {4} open positions of {5} lots go on to lose. A gap, or a position without a stop, can take the whole balance of {6}.</source>
        <translation>{0} 在暂停入场前可能亏损 {1} {2}（余额的 {3}%），此外还有最多 {4} 个持仓（每个 {5} 手）继续产生的亏损。跳空缺口或没有止损的持仓可能亏光全部余额 {6}。</translation>
    </message>
    <message>
        <source>{0} can lose {1} {2} ({3:g}% of the balance) each day before its entries stop, and then whatever up to {4} open positions go on to lose, at {5:g}% each. A gap can take the whole balance of {6}.</source>
        <translation>{0} 每天在停止入场前可能亏损 {1} {2}（余额的 {3:g}%），此外还有最多 {4} 个持仓继续产生的亏损，每个 {5:g}%。跳空缺口可能亏光全部余额 {6}。</translation>
    </message>
    <message>
        <source>The proposal has expired.</source>
        <translation>提议已过期。</translation>
    </message>
    <message>
        <source>The bar of {0} was missed, so what it decided is sent late.</source>
        <translation>错过了 {0} 的K线，因此其决策延迟发送。</translation>
    </message>
    <message>
        <source>The playbook's next evaluation has come.</source>
        <translation>剧本的下一次评估已到来。</translation>
    </message>
    <message>
        <source>Proposal {0}: {1}; {2}. {3}</source>
        <translation>提议 {0}：{1}；{2}。{3}</translation>
    </message>
    <message>
        <source>Signal: {0}; {1}. {2}</source>
        <translation>信号：{0}；{1}。{2}</translation>
    </message>
    <message>
        <source>Wait for the next one.</source>
        <translation>请等待下一个。</translation>
    </message>
    <message>
        <source>The proposal has been dropped.</source>
        <translation>提议已作废。</translation>
    </message>
    <message>
        <source>The order left no trace in three minutes.</source>
        <translation>三分钟内未找到该订单的任何记录。</translation>
    </message>
    <message>
        <source>An entry that was given up has gone through after all, and is being closed.</source>
        <translation>一次已放弃的入场最终仍被执行，正在平仓。</translation>
    </message>
    <message>
        <source>An entry that was given up has gone through after all. It is being closed, since the playbook has entered again.</source>
        <translation>一次已放弃的入场最终仍被执行。由于剧本已再次入场，正在将其平仓。</translation>
    </message>
    <message>
        <source>An order that was given up has gone through after all.</source>
        <translation>一笔已放弃的订单最终仍被执行。</translation>
    </message>
    <message>
        <source>An entry that was given up has gone through after all. The playbook now manages it.</source>
        <translation>一次已放弃的入场最终仍被执行。现由剧本管理。</translation>
    </message>
    <message>
        <source>Not carried out: {0}</source>
        <translation>未执行：{0}</translation>
    </message>
    <message>
        <source>Signal: {0}</source>
        <translation>信号：{0}</translation>
    </message>
    <message>
        <source>Because: {0}.</source>
        <translation>原因：{0}。</translation>
    </message>
    <message>
        <source>The terminal has not loaded {0} in two minutes.</source>
        <translation>终端在两分钟内未能加载 {0}。</translation>
    </message>
    <message>
        <source>Open its chart in MetaTrader, and arm again.</source>
        <translation>请在 MetaTrader 中打开其图表，然后重新启用。</translation>
    </message>
    <message>
        <source>There are no {0} bars of {1} to start from.</source>
        <translation>没有可供起步的 {1} {0} K线。</translation>
    </message>
    <message>
        <source>Open its chart in MetaTrader, or start a replay later in its data.</source>
        <translation>请在 MetaTrader 中打开其图表，或从数据中更晚的位置开始回放。</translation>
    </message>
    <message>
        <source>the demo market</source>
        <translation>演示市场</translation>
    </message>
    <message>
        <source>The token must have 16 to 256 characters.</source>
        <translation>令牌必须为 16 至 256 个字符。</translation>
    </message>
    <message>
        <source>Enter the one that is in the Expert Advisor's inputs.</source>
        <translation>请输入 EA 输入参数中的令牌。</translation>
    </message>
    <message>
        <source>The terminal's ports must be two different numbers from 1 to 65535.</source>
        <translation>终端的端口必须是 1 至 65535 之间的两个不同数字。</translation>
    </message>
    <message>
        <source>Enter those that are in the Expert Advisor's inputs.</source>
        <translation>请输入 EA 输入参数中的端口。</translation>
    </message>
    <message>
        <source>The workspace has no tag to mark its trades with.</source>
        <translation>工作区没有用于标记其交易的标识号。</translation>
    </message>
    <message>
        <source>Give it a positive one.</source>
        <translation>请指定一个正数。</translation>
    </message>
    <message>
        <source>No socket could be opened: {0}.</source>
        <translation>无法打开套接字：{0}。</translation>
    </message>
    <message>
        <source>Close other programs, and try again.</source>
        <translation>请关闭其他程序后重试。</translation>
    </message>
    <message>
        <source>The broker offered another price.</source>
        <translation>经纪商给出了另一个价格。</translation>
    </message>
    <message>
        <source>The broker rejected the request.</source>
        <translation>经纪商拒绝了请求。</translation>
    </message>
    <message>
        <source>The broker has placed the order.</source>
        <translation>经纪商已挂出订单。</translation>
    </message>
    <message>
        <source>The broker has carried it out.</source>
        <translation>经纪商已执行。</translation>
    </message>
    <message>
        <source>The broker has carried out part of it.</source>
        <translation>经纪商已部分执行。</translation>
    </message>
    <message>
        <source>The broker failed while working on it.</source>
        <translation>经纪商处理时出错。</translation>
    </message>
    <message>
        <source>The broker did not answer in time.</source>
        <translation>经纪商未及时答复。</translation>
    </message>
    <message>
        <source>The broker does not trade that size.</source>
        <translation>经纪商不接受该手数。</translation>
    </message>
    <message>
        <source>The order's price is too near the market, or past it.</source>
        <translation>订单价格离市价太近，或已越过市价。</translation>
    </message>
    <message>
        <source>The stop or target is too near the market, or past it.</source>
        <translation>止损或止盈离市价太近，或已越过市价。</translation>
    </message>
    <message>
        <source>The broker has turned trading off.</source>
        <translation>经纪商已关闭交易。</translation>
    </message>
    <message>
        <source>The market is closed.</source>
        <translation>市场已休市。</translation>
    </message>
    <message>
        <source>The account has too little free margin.</source>
        <translation>账户可用保证金不足。</translation>
    </message>
    <message>
        <source>The price has changed.</source>
        <translation>价格已变化。</translation>
    </message>
    <message>
        <source>The broker has no price.</source>
        <translation>经纪商没有报价。</translation>
    </message>
    <message>
        <source>The broker does not take that expiry.</source>
        <translation>经纪商不接受该到期时间。</translation>
    </message>
    <message>
        <source>The order changed meanwhile.</source>
        <translation>订单在此期间已变化。</translation>
    </message>
    <message>
        <source>The broker is getting too many requests.</source>
        <translation>经纪商收到的请求过多。</translation>
    </message>
    <message>
        <source>It was already so.</source>
        <translation>原本即是如此。</translation>
    </message>
    <message>
        <source>The broker is still working on it.</source>
        <translation>经纪商仍在处理。</translation>
    </message>
    <message>
        <source>The price is too near a level for any change.</source>
        <translation>价格离某个设定价位太近，无法做任何修改。</translation>
    </message>
    <message>
        <source>The terminal lost its broker while sending it.</source>
        <translation>发送时终端与经纪商断开了连接。</translation>
    </message>
    <message>
        <source>It would pass the broker's limit for the symbol.</source>
        <translation>这将超出经纪商对该品种的限额。</translation>
    </message>
    <message>
        <source>The position is not open.</source>
        <translation>该持仓已不存在。</translation>
    </message>
    <message>
        <source>The broker is already closing the position.</source>
        <translation>经纪商已在平掉该持仓。</translation>
    </message>
    <message>
        <source>The order was found at the broker.</source>
        <translation>已在经纪商处找到该订单。</translation>
    </message>
    <message>
        <source>The order left no trace at the broker in three minutes.</source>
        <translation>三分钟内未在经纪商处找到该订单的任何记录。</translation>
    </message>
    <message>
        <source>The terminal did not answer.</source>
        <translation>终端未响应。</translation>
    </message>
    <message>
        <source>Check that MetaTrader is running, with the Expert Advisor on a chart.</source>
        <translation>请确认 MetaTrader 正在运行，且 EA 已加载到图表上。</translation>
    </message>
    <message>
        <source>The Expert Advisor restarted before it answered.</source>
        <translation>EA 在答复前重启了。</translation>
    </message>
    <message>
        <source>The Expert Advisor has another token.</source>
        <translation>EA 的令牌不一致。</translation>
    </message>
    <message>
        <source>Enter the same token in its inputs and in Glassbox.</source>
        <translation>请在其输入参数和 Glassbox 中输入相同的令牌。</translation>
    </message>
    <message>
        <source>The Expert Advisor is from another version of Glassbox.</source>
        <translation>该 EA 来自其他版本的 Glassbox。</translation>
    </message>
    <message>
        <source>Install the one that came with this version.</source>
        <translation>请安装此版本附带的 EA。</translation>
    </message>
    <message>
        <source>The terminal is not linked.</source>
        <translation>终端未连接。</translation>
    </message>
    <message>
        <source>Check that MetaTrader is running, with the Expert Advisor on a chart and the same two ports.</source>
        <translation>请确认 MetaTrader 正在运行，EA 已加载到图表上，且两个端口一致。</translation>
    </message>
    <message>
        <source>The terminal is not logged in.</source>
        <translation>终端未登录。</translation>
    </message>
    <message>
        <source>Log in to the account in MetaTrader.</source>
        <translation>请在 MetaTrader 中登录账户。</translation>
    </message>
    <message>
        <source>The terminal has no connection to the broker.</source>
        <translation>终端未连接到经纪商。</translation>
    </message>
    <message>
        <source>Check the network, and the login in MetaTrader.</source>
        <translation>请检查网络以及 MetaTrader 中的登录信息。</translation>
    </message>
    <message>
        <source>The account is still being read.</source>
        <translation>仍在读取账户。</translation>
    </message>
    <message>
        <source>The command reached the terminal too late.</source>
        <translation>指令到达终端太迟。</translation>
    </message>
    <message>
        <source>If this goes on, check that MetaTrader and Glassbox have the same time.</source>
        <translation>如果持续出现，请检查 MetaTrader 与 Glassbox 的时间是否一致。</translation>
    </message>
    <message>
        <source>An earlier close of the position may still be carried out.</source>
        <translation>此前对该持仓的平仓请求仍可能被执行。</translation>
    </message>
    <message>
        <source>Log in to the earlier one again.</source>
        <translation>请重新登录之前的账户。</translation>
    </message>
    <message>
        <source>Another Glassbox holds the terminal.</source>
        <translation>另一个 Glassbox 正占用终端。</translation>
    </message>
    <message>
        <source>The broker's clock is not in the chosen time zone.</source>
        <translation>经纪商的时钟与所选时区不符。</translation>
    </message>
    <message>
        <source>Choose the broker's zone, and check this computer's time.</source>
        <translation>请选择经纪商的时区，并检查本机时间。</translation>
    </message>
    <message>
        <source>The last quote is too old to enter on.</source>
        <translation>最新报价太旧，不能据此入场。</translation>
    </message>
    <message>
        <source>If the market is open, check this computer's time.</source>
        <translation>如果市场已开市，请检查本机时间。</translation>
    </message>
    <message>
        <source>On this netting account it would merge with another position or order.</source>
        <translation>在此净额账户上，它会与其他持仓或订单合并。</translation>
    </message>
    <message>
        <source>The order is not in the book; it may have filled.</source>
        <translation>该订单不在挂单列表中；可能已成交。</translation>
    </message>
    <message>
        <source>This workspace did not open that trade.</source>
        <translation>该交易不是此工作区开的。</translation>
    </message>
    <message>
        <source>The broker allows no stop or no target on the symbol.</source>
        <translation>经纪商不允许对该品种设置止损，或不允许设置止盈。</translation>
    </message>
    <message>
        <source>The terminal could not record the order before sending it.</source>
        <translation>终端未能在发送前记录该订单。</translation>
    </message>
    <message>
        <source>A number or a name in the request is out of range.</source>
        <translation>请求中的某个数字或名称超出范围。</translation>
    </message>
    <message>
        <source>The broker has no such symbol.</source>
        <translation>经纪商没有该品种。</translation>
    </message>
    <message>
        <source>Use the name that MetaTrader shows, with its suffix.</source>
        <translation>请使用 MetaTrader 显示的名称，包括后缀。</translation>
    </message>
    <message>
        <source>The Expert Advisor follows too many symbols.</source>
        <translation>EA 跟踪的品种过多。</translation>
    </message>
    <message>
        <source>Attach it again.</source>
        <translation>请重新加载 EA。</translation>
    </message>
    <message>
        <source>The period is empty, or longer than 93 days.</source>
        <translation>时间段为空，或超过 93 天。</translation>
    </message>
    <message>
        <source>The terminal could not read its calendar.</source>
        <translation>终端无法读取其日历。</translation>
    </message>
    <message>
        <source>Turn on news in MetaTrader's options.</source>
        <translation>请在 MetaTrader 的选项中开启新闻。</translation>
    </message>
    <message>
        <source>The terminal could not send the notification.</source>
        <translation>终端无法发送通知。</translation>
    </message>
    <message>
        <source>Turn on push notifications in MetaTrader's options.</source>
        <translation>请在 MetaTrader 的选项中开启推送通知。</translation>
    </message>
    <message>
        <source>MetaTrader allows two notifications a second, and ten a minute.</source>
        <translation>MetaTrader 每秒最多允许两条通知，每分钟最多十条。</translation>
    </message>
    <message>
        <source>Algo Trading is off in the terminal.</source>
        <translation>终端的算法交易已关闭。</translation>
    </message>
    <message>
        <source>Turn it on in MetaTrader's toolbar.</source>
        <translation>请在 MetaTrader 的工具栏中开启。</translation>
    </message>
    <message>
        <source>The Expert Advisor is not allowed to trade.</source>
        <translation>EA 未获准交易。</translation>
    </message>
    <message>
        <source>Tick Allow Algo Trading in its properties.</source>
        <translation>请在其属性中勾选“允许算法交易”。</translation>
    </message>
    <message>
        <source>The account is not allowed to trade.</source>
        <translation>该账户不允许交易。</translation>
    </message>
    <message>
        <source>Log in with the master password, or ask the broker.</source>
        <translation>请使用主密码登录，或咨询经纪商。</translation>
    </message>
    <message>
        <source>The broker allows no Expert Advisors on the account.</source>
        <translation>经纪商不允许该账户使用 EA。</translation>
    </message>
    <message>
        <source>Ask the broker to allow them.</source>
        <translation>请联系经纪商开通。</translation>
    </message>
    <message>
        <source>The broker refused it, with code {0}.</source>
        <translation>经纪商已拒绝，代码 {0}。</translation>
    </message>
    <message>
        <source>It is not known what the broker did (code {0}).</source>
        <translation>经纪商的处理结果未知（代码 {0}）。</translation>
    </message>
    <message>
        <source>The terminal answered with the code {0}.</source>
        <translation>终端返回了代码 {0}。</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0}，周期 {1}</translation>
    </message>
    <message>
        <source>A variable of type {0}.</source>
        <translation>{0} 类型的变量。</translation>
    </message>
    <message>
        <source>A variable of type {0} that starts at {1}.</source>
        <translation>{0} 类型的变量，初始值为 {1}。</translation>
    </message>
    <message>
        <source>The stop that the last entry was sent with.</source>
        <translation>上次入场发送时附带的止损。</translation>
    </message>
    <message>
        <source>The target that the last entry was sent with.</source>
        <translation>上次入场发送时附带的止盈。</translation>
    </message>
    <message>
        <source>The last closed {0} bar.</source>
        <translation>最近一根已收盘的 {0} K线。</translation>
    </message>
    <message>
        <source>{0}, one bar earlier. {1}</source>
        <translation>前一根K线的 {0}。{1}</translation>
    </message>
    <message>
        <source>An indicator's output on its last closed bar.</source>
        <translation>指标在最近一根已收盘K线上的输出。</translation>
    </message>
    <message>
        <source>An indicator's output one bar earlier.</source>
        <translation>指标在前一根K线上的输出。</translation>
    </message>
    <message>
        <source>The last closed bar of a timeframe.</source>
        <translation>某周期最近一根已收盘的K线。</translation>
    </message>
    <message>
        <source>A variable.</source>
        <translation>变量。</translation>
    </message>
    <message>
        <source>The open position. Without one, a rule that reads it is false.</source>
        <translation>当前持仓。没有持仓时，读取它的规则为假。</translation>
    </message>
    <message>
        <source>The balance and the equity.</source>
        <translation>余额和净值。</translation>
    </message>
    <message>
        <source>The playbook's risk limits.</source>
        <translation>剧本的风险限额。</translation>
    </message>
    <message>
        <source>The middle of Bid and Ask.</source>
        <translation>Bid 与 Ask 的中间价。</translation>
    </message>
    <message>
        <source>Ask less Bid.</source>
        <translation>Ask 减 Bid。</translation>
    </message>
    <message>
        <source>The quote's hour in UTC.</source>
        <translation>报价时间的小时数（UTC）。</translation>
    </message>
    <message>
        <source>The quote's weekday in UTC; Monday is 0.</source>
        <translation>报价时间是星期几（UTC）；周一为 0。</translation>
    </message>
    <message>
        <source>1 while an order waits to fill.</source>
        <translation>有订单等待成交时为 1。</translation>
    </message>
    <message>
        <source>The price at which the position was filled.</source>
        <translation>持仓的成交价。</translation>
    </message>
    <message>
        <source>The stop as it is now; 0 if there is none.</source>
        <translation>当前止损；没有则为 0。</translation>
    </message>
    <message>
        <source>The target as it is now; 0 if there is none.</source>
        <translation>当前止盈；没有则为 0。</translation>
    </message>
    <message>
        <source>The lots that are open now.</source>
        <translation>当前持仓手数。</translation>
    </message>
    <message>
        <source>The money that closing now would make, before costs. It is not a price distance.</source>
        <translation>现在平仓的盈亏金额，未扣成本。它不是价格距离。</translation>
    </message>
    <message>
        <source>The gain over the distance to the initial stop.</source>
        <translation>盈利幅度除以到初始止损的距离。</translation>
    </message>
    <message>
        <source>The gain as a percentage of the open price.</source>
        <translation>盈利幅度占开仓价的百分比。</translation>
    </message>
    <message>
        <source>1 for a long, -1 for a short.</source>
        <translation>多头为 1，空头为 -1。</translation>
    </message>
    <message>
        <source>The minutes since the fill.</source>
        <translation>成交后经过的分钟数。</translation>
    </message>
    <message>
        <source>The account's money, without open positions.</source>
        <translation>账户资金，不含持仓。</translation>
    </message>
    <message>
        <source>The balance with the profit of open positions.</source>
        <translation>余额加上持仓盈亏。</translation>
    </message>
    <message>
        <source>The bar's first price.</source>
        <translation>K线的开盘价。</translation>
    </message>
    <message>
        <source>The bar's highest price.</source>
        <translation>K线的最高价。</translation>
    </message>
    <message>
        <source>The bar's lowest price.</source>
        <translation>K线的最低价。</translation>
    </message>
    <message>
        <source>The bar's last price.</source>
        <translation>K线的收盘价。</translation>
    </message>
    <message>
        <source>The bar's volume.</source>
        <translation>K线的成交量。</translation>
    </message>
    <message>
        <source>The number 1.</source>
        <translation>数字 1。</translation>
    </message>
    <message>
        <source>The number 0.</source>
        <translation>数字 0。</translation>
    </message>
    <message>
        <source>The value without its sign.</source>
        <translation>绝对值。</translation>
    </message>
    <message>
        <source>The least of two or more values.</source>
        <translation>两个或多个值中的最小值。</translation>
    </message>
    <message>
        <source>The greatest of two or more values.</source>
        <translation>两个或多个值中的最大值。</translation>
    </message>
    <message>
        <source>x if the comparison holds, otherwise y.</source>
        <translation>比较成立时为 x，否则为 y。</translation>
    </message>
    <message>
        <source>The highest of an ind., prev. or bar. value over that many bars.</source>
        <translation>某个 ind.、prev. 或 bar. 值在指定根数K线内的最高值。</translation>
    </message>
    <message>
        <source>The lowest of an ind., prev. or bar. value over that many bars.</source>
        <translation>某个 ind.、prev. 或 bar. 值在指定根数K线内的最低值。</translation>
    </message>
    <message>
        <source>The quote's local time in that zone: 09:30 is 930.</source>
        <translation>报价在该时区的当地时间：09:30 即 930。</translation>
    </message>
    <message>
        <source>The quote's local weekday in that zone; Monday is 0.</source>
        <translation>报价在该时区是星期几；周一为 0。</translation>
    </message>
    <message>
        <source>Is less than.</source>
        <translation>小于。</translation>
    </message>
    <message>
        <source>Is greater than.</source>
        <translation>大于。</translation>
    </message>
    <message>
        <source>Is at most.</source>
        <translation>小于或等于。</translation>
    </message>
    <message>
        <source>Is at least.</source>
        <translation>大于或等于。</translation>
    </message>
    <message>
        <source>Is equal to.</source>
        <translation>等于。</translation>
    </message>
    <message>
        <source>Is not equal to.</source>
        <translation>不等于。</translation>
    </message>
    <message>
        <source>Is greater now, and was not one bar earlier.</source>
        <translation>现在大于，而前一根K线时不大于。</translation>
    </message>
    <message>
        <source>Is less now, and was not one bar earlier.</source>
        <translation>现在小于，而前一根K线时不小于。</translation>
    </message>
    <message>
        <source>All of its rules must hold.</source>
        <translation>其所有规则都必须成立。</translation>
    </message>
    <message>
        <source>One of its rules is enough.</source>
        <translation>其任一规则成立即可。</translation>
    </message>
    <message>
        <source>Entries are alerts; nothing is sent.</source>
        <translation>入场仅作提醒；不发送任何订单。</translation>
    </message>
    <message>
        <source>Each entry waits for approval.</source>
        <translation>每次入场都等待批准。</translation>
    </message>
    <message>
        <source>Entries are sent at once.</source>
        <translation>入场订单立即发送。</translation>
    </message>
    <message>
        <source>The fast exponential average less the slow one.</source>
        <translation>快速指数均线减慢速指数均线。</translation>
    </message>
    <message>
        <source>The average of macd.</source>
        <translation>macd 的均值。</translation>
    </message>
    <message>
        <source>macd less signal.</source>
        <translation>macd 减 signal。</translation>
    </message>
    <message>
        <source>Where the close lies in the recent range, from 0 to 100.</source>
        <translation>收盘价在近期区间中的位置，从 0 到 100。</translation>
    </message>
    <message>
        <source>The average of k.</source>
        <translation>k 的均值。</translation>
    </message>
    <message>
        <source>The mean price.</source>
        <translation>平均价格。</translation>
    </message>
    <message>
        <source>The upper band.</source>
        <translation>上轨。</translation>
    </message>
    <message>
        <source>The lower band.</source>
        <translation>下轨。</translation>
    </message>
    <message>
        <source>Where the price lies: 0 at the lower band, 1 at the upper.</source>
        <translation>价格所处位置：下轨为 0，上轨为 1。</translation>
    </message>
    <message>
        <source>The distance between the bands, over the middle.</source>
        <translation>上下轨间距除以中轨。</translation>
    </message>
    <message>
        <source>The strength of the trend, up or down.</source>
        <translation>趋势强度，不分涨跌。</translation>
    </message>
    <message>
        <source>The strength of the upward moves.</source>
        <translation>上涨的强度。</translation>
    </message>
    <message>
        <source>The strength of the downward moves.</source>
        <translation>下跌的强度。</translation>
    </message>
    <message>
        <source>1 up, -1 down, 0 until the first trend is found.</source>
        <translation>上升为 1，下降为 -1，发现首个趋势前为 0。</translation>
    </message>
    <message>
        <source>In an uptrend, the low that must hold.</source>
        <translation>上升趋势中必须守住的低点。</translation>
    </message>
    <message>
        <source>In an uptrend, the high to beat.</source>
        <translation>上升趋势中有待突破的高点。</translation>
    </message>
    <message>
        <source>In a downtrend, the high that must hold.</source>
        <translation>下降趋势中必须守住的高点。</translation>
    </message>
    <message>
        <source>In a downtrend, the low to beat.</source>
        <translation>下降趋势中有待跌破的低点。</translation>
    </message>
    <message>
        <source>Halfway between the strong and the reference level.</source>
        <translation>强价位与参考价位的中点。</translation>
    </message>
    <message>
        <source>1 above the equilibrium, -1 below, 0 without a trend.</source>
        <translation>均衡位之上为 1，之下为 -1，无趋势时为 0。</translation>
    </message>
    <message>
        <source>The top of the optimal trade entry zone.</source>
        <translation>最佳入场区的上沿。</translation>
    </message>
    <message>
        <source>The bottom of the optimal trade entry zone.</source>
        <translation>最佳入场区的下沿。</translation>
    </message>
    <message>
        <source>1 on the bar of an upward break of structure.</source>
        <translation>在向上突破结构的K线上为 1。</translation>
    </message>
    <message>
        <source>1 on the bar of a downward break of structure.</source>
        <translation>在向下突破结构的K线上为 1。</translation>
    </message>
    <message>
        <source>1 on the bar where the trend turns up.</source>
        <translation>在趋势转为上升的K线上为 1。</translation>
    </message>
    <message>
        <source>1 on the bar where the trend turns down.</source>
        <translation>在趋势转为下降的K线上为 1。</translation>
    </message>
    <message>
        <source>The top of the nearest order block.</source>
        <translation>最近订单块的上沿。</translation>
    </message>
    <message>
        <source>The bottom of the nearest order block.</source>
        <translation>最近订单块的下沿。</translation>
    </message>
    <message>
        <source>1 if that block was made bullish, -1 if bearish.</source>
        <translation>该订单块形成时看涨为 1，看跌为 -1。</translation>
    </message>
    <message>
        <source>That block is 1 active, 2 tested or 3 a breaker.</source>
        <translation>该订单块的状态：1 有效，2 已测试，3 破坏块。</translation>
    </message>
    <message>
        <source>The top of the nearest unfilled gap.</source>
        <translation>最近未回补缺口的上沿。</translation>
    </message>
    <message>
        <source>The bottom of the nearest unfilled gap.</source>
        <translation>最近未回补缺口的下沿。</translation>
    </message>
    <message>
        <source>1 if that gap is bullish, -1 if bearish.</source>
        <translation>该缺口看涨为 1，看跌为 -1。</translation>
    </message>
    <message>
        <source>1 if the nearest block's own gap is filled.</source>
        <translation>最近订单块自身的缺口已回补时为 1。</translation>
    </message>
    <message>
        <source>How many bullish blocks are active.</source>
        <translation>有效的看涨订单块数量。</translation>
    </message>
    <message>
        <source>How many bearish blocks are active.</source>
        <translation>有效的看跌订单块数量。</translation>
    </message>
    <message>
        <source>How many blocks that were made bullish are breakers.</source>
        <translation>形成时看涨、现为破坏块的订单块数量。</translation>
    </message>
    <message>
        <source>How many blocks that were made bearish are breakers.</source>
        <translation>形成时看跌、现为破坏块的订单块数量。</translation>
    </message>
    <message>
        <source>The kernel mean of the close.</source>
        <translation>收盘价的核均值。</translation>
    </message>
    <message>
        <source>The near band above the mean.</source>
        <translation>均值上方的近轨。</translation>
    </message>
    <message>
        <source>The near band below the mean.</source>
        <translation>均值下方的近轨。</translation>
    </message>
    <message>
        <source>The far band above the mean.</source>
        <translation>均值上方的远轨。</translation>
    </message>
    <message>
        <source>The far band below the mean.</source>
        <translation>均值下方的远轨。</translation>
    </message>
    <message>
        <source>Halfway between the two upper bands.</source>
        <translation>两条上轨的中点。</translation>
    </message>
    <message>
        <source>Halfway between the two lower bands.</source>
        <translation>两条下轨的中点。</translation>
    </message>
    <message>
        <source>1 if the mean rose.</source>
        <translation>均值上升时为 1。</translation>
    </message>
    <message>
        <source>1 if the mean fell.</source>
        <translation>均值下降时为 1。</translation>
    </message>
    <message>
        <source>The RSI of the close.</source>
        <translation>收盘价的 RSI。</translation>
    </message>
    <message>
        <source>The kernel mean of the RSI.</source>
        <translation>RSI 的核均值。</translation>
    </message>
    <message>
        <source>1 while the RSI is above its kernel mean.</source>
        <translation>RSI 高于其核均值时为 1。</translation>
    </message>
    <message>
        <source>1 on the bar where the RSI rises through its kernel mean.</source>
        <translation>在 RSI 上穿其核均值的K线上为 1。</translation>
    </message>
    <message>
        <source>1 on the bar where the RSI falls through its kernel mean.</source>
        <translation>在 RSI 下穿其核均值的K线上为 1。</translation>
    </message>
    <message>
        <source>1 while the RSI is above ob_level.</source>
        <translation>RSI 高于 ob_level 时为 1。</translation>
    </message>
    <message>
        <source>1 while the RSI is below os_level.</source>
        <translation>RSI 低于 os_level 时为 1。</translation>
    </message>
    <message>
        <source>1 if the kernel mean rose.</source>
        <translation>核均值上升时为 1。</translation>
    </message>
    <message>
        <source>The fast kernel mean less the slow one.</source>
        <translation>快速核均值减慢速核均值。</translation>
    </message>
    <message>
        <source>The change in osc since the bar before.</source>
        <translation>osc 相对前一根K线的变化。</translation>
    </message>
    <message>
        <source>1 if osc rose.</source>
        <translation>osc 上升时为 1。</translation>
    </message>
    <message>
        <source>1 after a lower low in price with a higher low in osc.</source>
        <translation>价格低点降低而 osc 低点抬高后为 1。</translation>
    </message>
    <message>
        <source>1 after a higher low in price with a lower low in osc.</source>
        <translation>价格低点抬高而 osc 低点降低后为 1。</translation>
    </message>
    <message>
        <source>1 after a higher high in price with a lower high in osc.</source>
        <translation>价格高点抬高而 osc 高点降低后为 1。</translation>
    </message>
    <message>
        <source>1 after a lower high in price with a higher high in osc.</source>
        <translation>价格高点降低而 osc 高点抬高后为 1。</translation>
    </message>
    <message>
        <source>1 if the value rose.</source>
        <translation>数值上升时为 1。</translation>
    </message>
    <message>
        <source>1 while the value is above zero.</source>
        <translation>数值大于零时为 1。</translation>
    </message>
    <message>
        <source>Above zero: 1 rising, 2 not. Otherwise: 3 falling, 4 not.</source>
        <translation>大于零时：1 上升，2 未上升。否则：3 下降，4 未下降。</translation>
    </message>
    <message>
        <source>The price at which the bars spent most time.</source>
        <translation>K线停留时间最长的价格。</translation>
    </message>
    <message>
        <source>The top of the value area.</source>
        <translation>价值区域的上沿。</translation>
    </message>
    <message>
        <source>The bottom of the value area.</source>
        <translation>价值区域的下沿。</translation>
    </message>
    <message>
        <source>The previous day's high. Days end at 17:00 in New York.</source>
        <translation>前一日最高价。每日于纽约时间 17:00 结束。</translation>
    </message>
    <message>
        <source>The previous day's low. Days end at 17:00 in New York.</source>
        <translation>前一日最低价。每日于纽约时间 17:00 结束。</translation>
    </message>
    <message>
        <source>The high of the last Asian range, 20:00 to 00:00 in New York.</source>
        <translation>最近亚洲区间（纽约时间 20:00 至 00:00）的最高价。</translation>
    </message>
    <message>
        <source>The low of the last Asian range, 20:00 to 00:00 in New York.</source>
        <translation>最近亚洲区间（纽约时间 20:00 至 00:00）的最低价。</translation>
    </message>
    <message>
        <source>The high of the last London range, 02:00 to 05:00 in New York.</source>
        <translation>最近伦敦区间（纽约时间 02:00 至 05:00）的最高价。</translation>
    </message>
    <message>
        <source>The low of the last London range, 02:00 to 05:00 in New York.</source>
        <translation>最近伦敦区间（纽约时间 02:00 至 05:00）的最低价。</translation>
    </message>
    <message>
        <source>The open at 00:00 in New York.</source>
        <translation>纽约时间 00:00 的开盘价。</translation>
    </message>
    <message>
        <source>1 from 20:00 to 00:00 in New York.</source>
        <translation>纽约时间 20:00 至 00:00 为 1。</translation>
    </message>
    <message>
        <source>1 from 02:00 to 05:00 in New York.</source>
        <translation>纽约时间 02:00 至 05:00 为 1。</translation>
    </message>
    <message>
        <source>1 from 07:00 to 10:00 in New York.</source>
        <translation>纽约时间 07:00 至 10:00 为 1。</translation>
    </message>
    <message>
        <source>1 from 10:00 to 11:00 and from 14:00 to 15:00 in New York.</source>
        <translation>纽约时间 10:00 至 11:00 及 14:00 至 15:00 为 1。</translation>
    </message>
    <message>
        <source>{0} It is 0 when there is none.</source>
        <translation>{0}不存在时为 0。</translation>
    </message>
    <message>
        <source>One of: {0}.</source>
        <translation>以下之一：{0}。</translation>
    </message>
    <message>
        <source>True or false.</source>
        <translation>真或假。</translation>
    </message>
    <message>
        <source>A whole number from {0} to {1}.</source>
        <translation>{0} 至 {1} 的整数。</translation>
    </message>
    <message>
        <source>A number from {0} to {1}.</source>
        <translation>{0} 至 {1} 的数字。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The expression that gives the value.</source>
        <translation>给出该值的表达式。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>组合方式</translation>
    </message>
    <message>
        <source>Whether all of the rules must hold, or any one.</source>
        <translation>须所有规则成立，还是任一成立即可。</translation>
    </message>
    <message>
        <source>Rules and further groups. A group without any is false.</source>
        <translation>规则及子组。空组为假。</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>The expression that is compared.</source>
        <translation>被比较的表达式。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>运算符</translation>
    </message>
    <message>
        <source>How the two sides are compared.</source>
        <translation>两侧的比较方式。</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>The expression that it is compared with.</source>
        <translation>与之比较的表达式。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>What the rule means, for reports and for Why.</source>
        <translation>规则的含义，用于报告和“原因”。</translation>
    </message>
    <message>
        <source>The order is cancelled after this many bars.</source>
        <translation>经过这么多根K线后取消订单。</translation>
    </message>
    <message>
        <source>The timeframe whose bars are counted.</source>
        <translation>按哪个周期的K线计数。</translation>
    </message>
    <message>
        <source>Whether to buy or to sell.</source>
        <translation>买入还是卖出。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Makes it a limit order at this price.</source>
        <translation>设为此价格的限价单。</translation>
    </message>
    <message>
        <source>Makes it a stop order at this price.</source>
        <translation>设为此价格的止损挂单。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>The stop's price, not its distance. It is stored as var.initial_sl.</source>
        <translation>止损的价格，而非距离。保存为 var.initial_sl。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>The target's price, not its distance. It is stored as var.initial_tp.</source>
        <translation>止盈的价格，而非距离。保存为 var.initial_tp。</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>The size in lots, capped by risk.max_lot.</source>
        <translation>手数，上限为 risk.max_lot。</translation>
    </message>
    <message>
        <source>Risk %</source>
        <translation>风险 %</translation>
    </message>
    <message>
        <source>The percentage of the balance that is lost at the stop. The size is capped by risk.max_lot.</source>
        <translation>止损时亏损占余额的百分比。手数上限为 risk.max_lot。</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>到期</translation>
    </message>
    <message>
        <source>When a pending order is given up.</source>
        <translation>何时放弃挂单。</translation>
    </message>
    <message>
        <source>Open trade</source>
        <translation>开仓</translation>
    </message>
    <message>
        <source>Sends an order, if the risk limits allow it.</source>
        <translation>在风险限额允许时发送订单。</translation>
    </message>
    <message>
        <source>Close trade</source>
        <translation>平仓</translation>
    </message>
    <message>
        <source>Closes the position, or cancels the order.</source>
        <translation>平掉持仓，或取消订单。</translation>
    </message>
    <message>
        <source>Set variable</source>
        <translation>设置变量</translation>
    </message>
    <message>
        <source>The variable to set.</source>
        <translation>要设置的变量。</translation>
    </message>
    <message>
        <source>The value that the variable gets.</source>
        <translation>赋给变量的值。</translation>
    </message>
    <message>
        <source>Log a note</source>
        <translation>记录备注</translation>
    </message>
    <message>
        <source>A note, which Why shows.</source>
        <translation>一条备注，显示在“原因”中。</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>The phase that follows.</source>
        <translation>下一个阶段。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>当</translation>
    </message>
    <message>
        <source>What must hold for it to fire.</source>
        <translation>触发所需的条件。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>则</translation>
    </message>
    <message>
        <source>What it does, in order.</source>
        <translation>按顺序执行的动作。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>The highest is tried first, and ties in their order.</source>
        <translation>最高者先尝试，相同则按排列顺序。</translation>
    </message>
    <message>
        <source>Emergency exit</source>
        <translation>紧急出场</translation>
    </message>
    <message>
        <source>Hold rules cannot block it.</source>
        <translation>持有规则无法阻止它。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>How far behind the closing price the stop is kept.</source>
        <translation>止损落后于平仓价的距离。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The least by which the stop moves.</source>
        <translation>止损的最小移动幅度。</translation>
    </message>
    <message>
        <source>Share %</source>
        <translation>比例 %</translation>
    </message>
    <message>
        <source>The percentage of the open lots to close.</source>
        <translation>要平掉的持仓手数百分比。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Its name in reports.</source>
        <translation>它在报告中的名称。</translation>
    </message>
    <message>
        <source>What must hold for it to act.</source>
        <translation>执行所需的条件。</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>It acts once until the phase next moves; otherwise it repeats.</source>
        <translation>在下次阶段切换前只执行一次；否则会重复执行。</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>Changes nothing: any rule that is not once repeats.</source>
        <translation>不起作用：未设为仅一次的规则都会重复执行。</translation>
    </message>
    <message>
        <source>Move the stop</source>
        <translation>移动止损</translation>
    </message>
    <message>
        <source>The stop's new price, which may widen it.</source>
        <translation>新的止损价，可能会放宽止损。</translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation>移动止盈</translation>
    </message>
    <message>
        <source>The target's new price.</source>
        <translation>新的止盈价。</translation>
    </message>
    <message>
        <source>Trail the stop</source>
        <translation>追踪止损</translation>
    </message>
    <message>
        <source>Keeps the stop behind the price, and only ever tightens it.</source>
        <translation>让止损跟随价格，且只会收紧。</translation>
    </message>
    <message>
        <source>Close a part</source>
        <translation>部分平仓</translation>
    </message>
    <message>
        <source>Closes a share of the position.</source>
        <translation>按比例平掉部分持仓。</translation>
    </message>
    <message>
        <source>Phases that use one name share its streak.</source>
        <translation>使用同一名称的阶段共用其连续计数。</translation>
    </message>
    <message>
        <source>While this holds, exits are put off. Stops and targets never are.</source>
        <translation>此条件成立期间，出场会被推迟。止损和止盈从不推迟。</translation>
    </message>
    <message>
        <source>Warn after</source>
        <translation>警告次数</translation>
    </message>
    <message>
        <source>The report warns after this many blocked exits in a row.</source>
        <translation>连续阻止出场达到此次数后，报告会发出警告。</translation>
    </message>
    <message>
        <source>Expire after</source>
        <translation>失效次数</translation>
    </message>
    <message>
        <source>It stops blocking after this many in a row: twice the warning if left out, and never if 0.</source>
        <translation>连续达到此次数后不再阻止：省略时为警告次数的两倍，为 0 则永不失效。</translation>
    </message>
    <message>
        <source>The phase is left after this many bars.</source>
        <translation>经过这么多根K线后离开该阶段。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>持仓</translation>
    </message>
    <message>
        <source>Whether an open position is closed. If left out, it is, unless the next phase manages it.</source>
        <translation>是否平掉持仓。省略时会平仓，除非下一阶段管理该持仓。</translation>
    </message>
    <message>
        <source>What the phase is for.</source>
        <translation>该阶段的用途。</translation>
    </message>
    <message>
        <source>Evaluate on</source>
        <translation>评估周期</translation>
    </message>
    <message>
        <source>The timeframes whose closes evaluate the phase.</source>
        <translation>在这些周期的K线收盘时评估该阶段。</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>The ways out of the phase.</source>
        <translation>离开该阶段的途径。</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Leaves the phase after a number of bars.</source>
        <translation>经过若干根K线后离开该阶段。</translation>
    </message>
    <message>
        <source>When the trade closes</source>
        <translation>交易结束时</translation>
    </message>
    <message>
        <source>Where to go when the position or order ends, for any reason.</source>
        <translation>持仓或订单因任何原因结束时转到何处。</translation>
    </message>
    <message>
        <source>Rules that move the stop or the target, or close a part.</source>
        <translation>移动止损、止盈或部分平仓的规则。</translation>
    </message>
    <message>
        <source>Rules that can put off an exit.</source>
        <translation>可推迟出场的规则。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Expressions read it as ind.&lt;id&gt;.&lt;output&gt;.</source>
        <translation>表达式通过 ind.&lt;id&gt;.&lt;output&gt; 读取它。</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Its name in the catalog.</source>
        <translation>它在目录中的名称。</translation>
    </message>
    <message>
        <source>The bars that it is computed on.</source>
        <translation>计算所用的K线。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Any that is left out has its default.</source>
        <translation>省略的参数使用默认值。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>An int truncates, and a bool is 0 or 1.</source>
        <translation>int 会截去小数，bool 为 0 或 1。</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Its value before anything sets it.</source>
        <translation>赋值之前的值。</translation>
    </message>
    <message>
        <source>Losses in a row</source>
        <translation>连续亏损</translation>
    </message>
    <message>
        <source>Entries pause after this many; 0 is off.</source>
        <translation>达到此次数后暂停入场；0 为关闭。</translation>
    </message>
    <message>
        <source>Errors in a row</source>
        <translation>连续错误</translation>
    </message>
    <message>
        <source>Entries pause after this many refusals by the broker; 0 is off.</source>
        <translation>被经纪商拒绝达到此次数后暂停入场；0 为关闭。</translation>
    </message>
    <message>
        <source>Pause, minutes</source>
        <translation>暂停（分钟）</translation>
    </message>
    <message>
        <source>How long the pause lasts; with 0 it does not end by itself.</source>
        <translation>暂停的时长；为 0 则不会自动结束。</translation>
    </message>
    <message>
        <source>Largest lot</source>
        <translation>最大手数</translation>
    </message>
    <message>
        <source>The default lot, and a cap on every order.</source>
        <translation>默认手数，也是每笔订单的上限。</translation>
    </message>
    <message>
        <source>Trades a day</source>
        <translation>每日交易数</translation>
    </message>
    <message>
        <source>The most entries in a day, over all symbols.</source>
        <translation>每日最多入场次数，所有品种合计。</translation>
    </message>
    <message>
        <source>Open positions</source>
        <translation>持仓数</translation>
    </message>
    <message>
        <source>The most at once, over all symbols.</source>
        <translation>同时持有的上限，所有品种合计。</translation>
    </message>
    <message>
        <source>Drawdown %</source>
        <translation>回撤 %</translation>
    </message>
    <message>
        <source>Entries pause for good once equity is this far under its peak.</source>
        <translation>净值较峰值回落达到此幅度后，永久暂停入场。</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation>熔断</translation>
    </message>
    <message>
        <source>Pauses entries after a run of losses or errors.</source>
        <translation>连续亏损或出错后暂停入场。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The format and its version.</source>
        <translation>格式及其版本。</translation>
    </message>
    <message>
        <source>What identifies the playbook.</source>
        <translation>剧本的标识。</translation>
    </message>
    <message>
        <source>The playbook's title.</source>
        <translation>剧本的标题。</translation>
    </message>
    <message>
        <source>The idea behind it.</source>
        <translation>其背后的思路。</translation>
    </message>
    <message>
        <source>What it is written for.</source>
        <translation>其适用对象。</translation>
    </message>
    <message>
        <source>How its entries are taken when it is armed. A backtest takes every entry.</source>
        <translation>启用后如何执行入场。回测会执行每一次入场。</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The indicators that its expressions read.</source>
        <translation>其表达式读取的指标。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Values that are kept from one phase to the next.</source>
        <translation>跨阶段保留的值。</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>The states that it moves through.</source>
        <translation>它所经历的各个状态。</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>起始阶段</translation>
    </message>
    <message>
        <source>The first phase.</source>
        <translation>第一个阶段。</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Limits that every entry must pass.</source>
        <translation>每次入场都必须满足的限额。</translation>
    </message>
    <message>
        <source>Kept for editors; the engine ignores it.</source>
        <translation>供编辑器使用；引擎会忽略它。</translation>
    </message>
    <message>
        <source>{0} Default: {1}.</source>
        <translation>{0}默认值：{1}。</translation>
    </message>
    <message>
        <source>{0} Outputs: {1}.</source>
        <translation>{0}输出：{1}。</translation>
    </message>
    <message>
        <source>This needs {0} bars, but the data ({1}) has {2} bars, and finer ones cannot be made from them.</source>
        <translation>此处需要 {0} K线，但数据（{1}）为 {2} K线，无法据此生成更小周期的K线。</translation>
    </message>
    <message>
        <source>Use {0} or finer data, or a slower timeframe here.</source>
        <translation>请使用 {0} 或更小周期的数据，或在此处改用更大的周期。</translation>
    </message>
    <message>
        <source>This has no rules, and an empty condition is always false.</source>
        <translation>此处没有规则，而空条件始终为假。</translation>
    </message>
    <message>
        <source>Add a rule; _price &gt; 0 is always true.</source>
        <translation>请添加规则；_price &gt; 0 始终为真。</translation>
    </message>
    <message>
        <source>{0} is true for every value that it can have.</source>
        <translation>{0} 对所有可能的取值都为真。</translation>
    </message>
    <message>
        <source>Check its threshold, or remove it; to mean "always", write _price &gt; 0.</source>
        <translation>请检查其阈值，或将其删除；要表示“始终”，请写 _price &gt; 0。</translation>
    </message>
    <message>
        <source>{0} is false for every value that it can have.</source>
        <translation>{0} 对所有可能的取值都为假。</translation>
    </message>
    <message>
        <source>A cross needs an ind., prev. or bar. value that can be on both sides.</source>
        <translation>交叉需要一个可能出现在两侧的 ind.、prev. 或 bar. 值。</translation>
    </message>
    <message>
        <source>Check it against the values that these names can take.</source>
        <translation>请对照这些名称的可能取值进行检查。</translation>
    </message>
    <message>
        <source>{0} reads trade.*, but no position can be open in this phase.</source>
        <translation>{0} 读取 trade.*，但此阶段不可能有持仓。</translation>
    </message>
    <message>
        <source>Move it to a phase that follows an open_trade.</source>
        <translation>请将其移到 open_trade 之后的阶段。</translation>
    </message>
    <message>
        <source>This rule and {0} cannot both hold, so their AND is never true.</source>
        <translation>此规则与 {0} 不可能同时成立，因此二者的 AND 永不为真。</translation>
    </message>
    <message>
        <source>Check their directions, or make the group an OR.</source>
        <translation>请检查二者的方向，或将该组改为 OR。</translation>
    </message>
    <message>
        <source>Either this rule or {0} always holds, so their OR is always true.</source>
        <translation>此规则与 {0} 总有一个成立，因此二者的 OR 始终为真。</translation>
    </message>
    <message>
        <source>Check their directions, or make the group an AND.</source>
        <translation>请检查二者的方向，或将该组改为 AND。</translation>
    </message>
    <message>
        <source>Whenever this transition's rules hold, so do those of the one at line {0}, which is tried first.</source>
        <translation>只要此转换的规则成立，第 {0} 行转换的规则也成立，而后者会先被尝试。</translation>
    </message>
    <message>
        <source>Give this one a higher priority, or make the other's rules stricter.</source>
        <translation>请提高此转换的优先级，或收紧另一个的规则。</translation>
    </message>
    <message>
        <source>The hold rule {0} rests on tests that pass most of the time in a trade, such as a loose RSI level or the price beside its average.</source>
        <translation>持有规则 {0} 所依据的条件在交易中大多数时候都成立，例如宽松的 RSI 水平，或价格与其均线的比较。</translation>
    </message>
    <message>
        <source>One rule is enough to make the hold rule {0} block an exit.</source>
        <translation>只需一条规则成立，持有规则 {0} 就会阻止出场。</translation>
    </message>
    <message>
        <source>Require two or more things that show the trade is running well, such as RSI over 60 and trade.r over 1.</source>
        <translation>请要求至少两个表明交易进展顺利的条件，例如 RSI 高于 60 且 trade.r 大于 1。</translation>
    </message>
    <message>
        <source>"evaluate_on" of {0} is empty, so its transitions are never tried.</source>
        <translation>{0} 的 "evaluate_on" 为空，因此永远不会尝试其转换。</translation>
    </message>
    <message>
        <source>Name a timeframe in it.</source>
        <translation>请在其中指定一个周期。</translation>
    </message>
    <message>
        <source>Nothing leads out of the phase {0}, so the playbook stops there for good.</source>
        <translation>阶段 {0} 没有出口，剧本将永远停在那里。</translation>
    </message>
    <message>
        <source>Add a transition, a timeout or on_trade_closed.</source>
        <translation>请添加转换、超时或 on_trade_closed。</translation>
    </message>
    <message>
        <source>Every way out of the phase {0} needs a position, but the playbook can be there without one.</source>
        <translation>阶段 {0} 的每个出口都需要持仓，但剧本可能在没有持仓时处于该阶段。</translation>
    </message>
    <message>
        <source>Add a timeout, or enter it only with open_trade.</source>
        <translation>请添加超时，或只通过 open_trade 进入该阶段。</translation>
    </message>
    <message>
        <source>Add on_trade_closed, for when a stop or target ends the trade.</source>
        <translation>请添加 on_trade_closed，以处理止损或止盈结束交易的情况。</translation>
    </message>
    <message>
        <source>This order has no stop, so nothing at the broker limits its loss.</source>
        <translation>此订单没有止损，经纪商端没有任何措施限制其亏损。</translation>
    </message>
    <message>
        <source>Add "sl".</source>
        <translation>请添加 "sl"。</translation>
    </message>
    <message>
        <source>This takes a position to the phase {0}, which neither manages it, closes it nor notices its end.</source>
        <translation>这会把持仓带入阶段 {0}，而该阶段既不管理它，也不平仓，也察觉不到它的结束。</translation>
    </message>
    <message>
        <source>Go to a phase with on_trade_closed, position_management or close_trade.</source>
        <translation>请转到含有 on_trade_closed、position_management 或 close_trade 的阶段。</translation>
    </message>
    <message>
        <source>Add close_trade to its actions.</source>
        <translation>请在其动作中添加 close_trade。</translation>
    </message>
    <message>
        <source>This timeout leaves an open position open, because {0} manages trades.</source>
        <translation>由于 {0} 会管理交易，此超时不会平掉持仓。</translation>
    </message>
    <message>
        <source>Say which you mean with "close": true or "close": false.</source>
        <translation>请用 "close": true 或 "close": false 明确您的意图。</translation>
    </message>
    <message>
        <source>This timeout keeps an open position, but {0} does not look after it.</source>
        <translation>此超时会保留持仓，但 {0} 不会管理它。</translation>
    </message>
    <message>
        <source>Set "close": true, or give that phase on_trade_closed.</source>
        <translation>请设置 "close": true，或为该阶段添加 on_trade_closed。</translation>
    </message>
    <message>
        <source>No path leads to the phase {0}.</source>
        <translation>没有路径通向阶段 {0}。</translation>
    </message>
    <message>
        <source>Add a transition to it, or remove it.</source>
        <translation>请添加通向它的转换，或将其删除。</translation>
    </message>
    <message>
        <source>a price distance</source>
        <translation>价格距离</translation>
    </message>
    <message>
        <source>money</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>an oscillator</source>
        <translation>振荡指标</translation>
    </message>
    <message>
        <source>a price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>{0} is {1}, where {2} is needed.</source>
        <translation>{0} 是{1}，但此处需要{2}。</translation>
    </message>
    <message>
        <source>Give the level itself, such as _price - ind.atr.value * 2.</source>
        <translation>请给出价位本身，例如 _price - ind.atr.value * 2。</translation>
    </message>
    <message>
        <source>Give a distance, such as ind.atr.value * 2.</source>
        <translation>请给出距离，例如 ind.atr.value * 2。</translation>
    </message>
    <message>
        <source>{0} is {1}, but {2} is {3}.</source>
        <translation>{0} 是{1}，而 {2} 是{3}。</translation>
    </message>
    <message>
        <source>For a gain in price use _price - trade.open_price, or use trade.r.</source>
        <translation>要表示价格上的盈利，请用 _price - trade.open_price，或用 trade.r。</translation>
    </message>
    <message>
        <source>Put like beside like.</source>
        <translation>请使用同类的量。</translation>
    </message>
    <message>
        <source>No expression reads the indicator {0}.</source>
        <translation>没有表达式读取指标 {0}。</translation>
    </message>
    <message>
        <source>Use it, or remove it.</source>
        <translation>请使用它，或将其删除。</translation>
    </message>
    <message>
        <source>Nothing sets or reads the variable {0}.</source>
        <translation>变量 {0} 从未被赋值或读取。</translation>
    </message>
    <message>
        <source>There is no phase "idle" to start in.</source>
        <translation>没有可作为起点的 "idle" 阶段。</translation>
    </message>
    <message>
        <source>Name the first phase in "initial_phase".</source>
        <translation>请在 "initial_phase" 中指定第一个阶段。</translation>
    </message>
    <message>
        <source>{0} and {1} are two actions in one object.</source>
        <translation>{0} 和 {1} 是写在同一对象中的两个动作。</translation>
    </message>
    <message>
        <source>Give each an object of its own, in the order in which they should run.</source>
        <translation>请按执行顺序，将它们各自写成一个对象。</translation>
    </message>
    <message>
        <source>This has no action.</source>
        <translation>此处没有动作。</translation>
    </message>
    <message>
        <source>Give it one of: {0}.</source>
        <translation>请指定以下之一：{0}。</translation>
    </message>
    <message>
        <source>An order cannot have both {0} and {1}.</source>
        <translation>订单不能同时含有 {0} 和 {1}。</translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation>请删除其中一个。</translation>
    </message>
    <message>
        <source>A market order fills at once, so it cannot expire.</source>
        <translation>市价单立即成交，因此不会到期。</translation>
    </message>
    <message>
        <source>Add a "limit" or "stop" price, or remove "expires".</source>
        <translation>请添加 "limit" 或 "stop" 价格，或删除 "expires"。</translation>
    </message>
    <message>
        <source>Sizing by risk needs a stop to measure the risk to.</source>
        <translation>按风险计算手数需要止损来衡量风险。</translation>
    </message>
    <message>
        <source>{0} holds a text, but this is a number.</source>
        <translation>{0} 存放文本，但这是数字。</translation>
    </message>
    <message>
        <source>{0} holds a number, but this is a text.</source>
        <translation>{0} 存放数字，但这是文本。</translation>
    </message>
    <message>
        <source>Change the variable's "type", or the value.</source>
        <translation>请更改变量的 "type"，或更改该值。</translation>
    </message>
    <message>
        <source>_price has no bar before, so it cannot cross.</source>
        <translation>_price 没有前一根K线的值，因此无法交叉。</translation>
    </message>
    <message>
        <source>Use a bar's close, such as bar.m15.close.</source>
        <translation>请使用K线的收盘价，例如 bar.m15.close。</translation>
    </message>
    <message>
        <source>This is a rule, where a group of rules is needed.</source>
        <translation>这是一条规则，但此处需要规则组。</translation>
    </message>
    <message>
        <source>Put it inside {{"type": "AND", "rules": [ ]}}.</source>
        <translation>请将其放入 {{"type": "AND", "rules": [ ]}} 中。</translation>
    </message>
    <message>
        <source>{0} has no parameter {1}, so this is ignored.</source>
        <translation>{0} 没有参数 {1}，因此此项被忽略。</translation>
    </message>
    <message>
        <source>{0} and {1} are one parameter, with two values.</source>
        <translation>{0} 和 {1} 是同一个参数，却有两个值。</translation>
    </message>
    <message>
        <source>There is no indicator {0}.</source>
        <translation>没有指标 {0}。</translation>
    </message>
    <message>
        <source>This id is empty.</source>
        <translation>此 ID 为空。</translation>
    </message>
    <message>
        <source>Another indicator has the id {0}.</source>
        <translation>另一个指标的 ID 也是 {0}。</translation>
    </message>
    <message>
        <source>Give each indicator an id of its own.</source>
        <translation>请为每个指标指定不同的 ID。</translation>
    </message>
    <message>
        <source>There are more indicators than the limit of {0}.</source>
        <translation>指标数量超过上限 {0}。</translation>
    </message>
    <message>
        <source>{0} holds a price, which open_trade stores.</source>
        <translation>{0} 存放由 open_trade 保存的价格。</translation>
    </message>
    <message>
        <source>Give it the type "float", or leave it undeclared.</source>
        <translation>请将其类型设为 "float"，或不要声明它。</translation>
    </message>
    <message>
        <source>This phase has more rules than the limit of {0}.</source>
        <translation>此阶段的规则数量超过上限 {0}。</translation>
    </message>
    <message>
        <source>Another rule of this phase is named {0}.</source>
        <translation>此阶段已有另一条规则名为 {0}。</translation>
    </message>
    <message>
        <source>Give each a name of its own.</source>
        <translation>请分别使用不同的名称。</translation>
    </message>
    <message>
        <source>The playbook has no phase.</source>
        <translation>剧本没有任何阶段。</translation>
    </message>
    <message>
        <source>Add one, such as "idle".</source>
        <translation>请添加一个，例如 "idle"。</translation>
    </message>
    <message>
        <source>There are more phases than the limit of {0}.</source>
        <translation>阶段数量超过上限 {0}。</translation>
    </message>
    <message>
        <source>This is a text, where a number is needed.</source>
        <translation>这是文本，但此处需要数字。</translation>
    </message>
    <message>
        <source>Remove the inner quotes.</source>
        <translation>请删除内层引号。</translation>
    </message>
    <message>
        <source>{0} must be an object with an "expr".</source>
        <translation>{0} 必须是含有 "expr" 的对象。</translation>
    </message>
    <message>
        <source>Write {0}.</source>
        <translation>请写成 {0}。</translation>
    </message>
    <message>
        <source>There is no phase {0}.</source>
        <translation>没有阶段 {0}。</translation>
    </message>
    <message>
        <source>No rule or order here has a long or a short side.</source>
        <translation>此处没有区分多空方向的规则或订单。</translation>
    </message>
    <message>
        <source>Build one side first, and then mirror it.</source>
        <translation>请先构建一个方向，再进行镜像。</translation>
    </message>
    <message>
        <source>Both sides now hold their trade in {0}: check its rules.</source>
        <translation>现在多空两个方向都在 {0} 中持仓：请检查其规则。</translation>
    </message>
    <message>
        <source>The mirror of {0}.</source>
        <translation>{0} 的镜像。</translation>
    </message>
    <message>
        <source>The way into {0} has a side and was not mirrored: check that it suits both.</source>
        <translation>进入 {0} 的途径带有方向且未被镜像：请确认它适用于两个方向。</translation>
    </message>
    <message>
        <source>The new side reads {0} but does not set it: check its value.</source>
        <translation>新方向读取 {0} 但不为其赋值：请检查它的值。</translation>
    </message>
    <message>
        <source>{0} may not be the true opposite: check it.</source>
        <translation>{0} 未必是真正的反向条件：请检查。</translation>
    </message>
    <message>
        <source>This playbook already buys and sells.</source>
        <translation>此剧本已同时包含买入和卖出。</translation>
    </message>
    <message>
        <source>Use Mirror from here on the transition at which one side begins.</source>
        <translation>请在某个方向起始的转换上使用“从此处镜像”。</translation>
    </message>
    <message>
        <source>Choose one that exists.</source>
        <translation>请选择已存在的一项。</translation>
    </message>
    <message>
        <source>The playbook starts in {0}.</source>
        <translation>剧本从 {0} 开始。</translation>
    </message>
    <message>
        <source>Make another phase the start first.</source>
        <translation>请先将其他阶段设为起点。</translation>
    </message>
    <message>
        <source>{0} is a variable that open_trade sets, and its name is fixed.</source>
        <translation>{0} 是由 open_trade 赋值的变量，其名称是固定的。</translation>
    </message>
    <message>
        <source>Use a variable of another name.</source>
        <translation>请使用其他名称的变量。</translation>
    </message>
    <message>
        <source>Nothing of this kind is named {0}.</source>
        <translation>此类项目中没有名为 {0} 的。</translation>
    </message>
    <message>
        <source>Declare it first.</source>
        <translation>请先声明。</translation>
    </message>
    <message>
        <source>{0} is declared twice, so a reference could mean either.</source>
        <translation>{0} 声明了两次，引用可能指向其中任意一个。</translation>
    </message>
    <message>
        <source>Remove or rename one of them in the source.</source>
        <translation>请在源码中删除或重命名其中一个。</translation>
    </message>
    <message>
        <source>The new name is empty.</source>
        <translation>新名称为空。</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>{0} has a control character, or a space at one end.</source>
        <translation>{0} 含有控制字符，或首尾有空格。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请将其删除。</translation>
    </message>
    <message>
        <source>{0} cannot be written in an expression.</source>
        <translation>{0} 无法写入表达式。</translation>
    </message>
    <message>
        <source>Use only letters, digits and underscores.</source>
        <translation>请只使用字母、数字和下划线。</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>no position</source>
        <translation>无持仓</translation>
    </message>
    <message>
        <source>holding: {0}</source>
        <translation>持仓：{0}</translation>
    </message>
    <message>
        <source>pending: {0}</source>
        <translation>挂单：{0}</translation>
    </message>
    <message>
        <source>Asks how the market stands.</source>
        <translation>询问市场状况。</translation>
    </message>
    <message>
        <source>Phase {0}; session: {1}; {2}.</source>
        <translation>阶段 {0}；时段：{1}；{2}。</translation>
    </message>
    <message>
        <source>it has no rules</source>
        <translation>它没有规则</translation>
    </message>
    <message>
        <source>its rule holds</source>
        <translation>其规则成立</translation>
    </message>
    <message>
        <source>its rule failed</source>
        <translation>其规则不成立</translation>
    </message>
    <message>
        <source>{0} of {1} rules failed</source>
        <translation>{1} 条规则中有 {0} 条不成立</translation>
    </message>
    <message>
        <source>{0} of {1} rules hold</source>
        <translation>{1} 条规则中有 {0} 条成立</translation>
    </message>
    <message>
        <source>both rules hold</source>
        <translation>两条规则均成立</translation>
    </message>
    <message>
        <source>all {0} rules hold</source>
        <translation>全部 {0} 条规则均成立</translation>
    </message>
    <message>
        <source>Buy setup: {0}.</source>
        <translation>买入形态：{0}。</translation>
    </message>
    <message>
        <source>No buy setup: {0}.</source>
        <translation>无买入形态：{0}。</translation>
    </message>
    <message>
        <source>Sell setup: {0}.</source>
        <translation>卖出形态：{0}。</translation>
    </message>
    <message>
        <source>No sell setup: {0}.</source>
        <translation>无卖出形态：{0}。</translation>
    </message>
    <message>
        <source>Exit signal: {0}.</source>
        <translation>出场信号：{0}。</translation>
    </message>
    <message>
        <source>No exit signal: {0}.</source>
        <translation>无出场信号：{0}。</translation>
    </message>
    <message>
        <source>Ready for {0}: {1}.</source>
        <translation>可进入 {0}：{1}。</translation>
    </message>
    <message>
        <source>Not ready for {0}: {1}.</source>
        <translation>尚不可进入 {0}：{1}。</translation>
    </message>
    <message>
        <source>Asks for the closed bars of {0}.</source>
        <translation>请求 {0} 的已收盘K线。</translation>
    </message>
    <message>
        <source>Bid {0}, Ask {1}; the spread in points is {2}.</source>
        <translation>Bid {0}，Ask {1}；点差为 {2} 点。</translation>
    </message>
    <message>
        <source>Closed bars in sight: {0}.</source>
        <translation>可见的已收盘K线：{0}。</translation>
    </message>
    <message>
        <source>Asks to try the rules of {0}.</source>
        <translation>请求尝试 {0} 的规则。</translation>
    </message>
    <message>
        <source>{0} applies: {1}.</source>
        <translation>{0} 适用：{1}。</translation>
    </message>
    <message>
        <source>{0} does not apply: {1}.</source>
        <translation>{0} 不适用：{1}。</translation>
    </message>
    <message>
        <source>The hold rule {0} is true: {1}.</source>
        <translation>持有规则 {0} 为真：{1}。</translation>
    </message>
    <message>
        <source>The hold rule {0} is false: {1}.</source>
        <translation>持有规则 {0} 为假：{1}。</translation>
    </message>
    <message>
        <source>The target is {0:.2f} times the risk.</source>
        <translation>止盈为风险的 {0:.2f} 倍。</translation>
    </message>
    <message>
        <source>The rulebook's risk_per_trade cut the size down.</source>
        <translation>规则手册的 risk_per_trade 缩减了手数。</translation>
    </message>
    <message>
        <source>risk.max_lot cut the size down.</source>
        <translation>risk.max_lot 缩减了手数。</translation>
    </message>
    <message>
        <source>Proposes to {0}; {1}.</source>
        <translation>提议{0}；{1}。</translation>
    </message>
    <message>
        <source>Refused: {0}.</source>
        <translation>已拒绝：{0}。</translation>
    </message>
    <message>
        <source>Sent the order to {0}.</source>
        <translation>已发送订单：{0}。</translation>
    </message>
    <message>
        <source>Asked for new levels: {0}.</source>
        <translation>已请求新价位：{0}。</translation>
    </message>
    <message>
        <source>Asked to close the position.</source>
        <translation>已请求平仓。</translation>
    </message>
    <message>
        <source>Asked to close all but {0}.</source>
        <translation>已请求平仓至仅剩 {0}。</translation>
    </message>
    <message>
        <source>Asked to cancel the pending order.</source>
        <translation>已请求取消挂单。</translation>
    </message>
    <message>
        <source>Filled {0} at {1}.</source>
        <translation>以 {1} 成交 {0}。</translation>
    </message>
    <message>
        <source>The broker refused: {0}</source>
        <translation>经纪商已拒绝：{0}</translation>
    </message>
    <message>
        <source>Swap on this position is now {0}.</source>
        <translation>此持仓的隔夜利息现为 {0}。</translation>
    </message>
    <message>
        <source>From {0} to {1} in {2}</source>
        <translation>从 {0} 到 {1}，历时 {2}</translation>
    </message>
    <message>
        <source>{0}: {1:+.2f} R.</source>
        <translation>{0}：{1:+.2f} R。</translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation>{0}。</translation>
    </message>
    <message>
        <source>The stop was hit, and filled at {0}.</source>
        <translation>触发止损，以 {0} 成交。</translation>
    </message>
    <message>
        <source>The target was hit, and filled at {0}.</source>
        <translation>触发止盈，以 {0} 成交。</translation>
    </message>
    <message>
        <source>The close filled at {0}.</source>
        <translation>平仓以 {0} 成交。</translation>
    </message>
    <message>
        <source>Slippage, in points: {0}.</source>
        <translation>滑点：{0} 点。</translation>
    </message>
    <message>
        <source>It risks {0}, or {1:.2f}% of the balance.</source>
        <translation>风险为 {0}，即余额的 {1:.2f}%。</translation>
    </message>
    <message>
        <source>It has no stop, so its risk has no limit.</source>
        <translation>没有止损，因此风险没有上限。</translation>
    </message>
    <message>
        <source>Its margin is {0}.</source>
        <translation>保证金为 {0}。</translation>
    </message>
    <message>
        <source>Entry {0} of {1} today; position {2} of {3}; margin {4}.</source>
        <translation>今日入场 {0}/{1}；持仓 {2}/{3}；保证金 {4}。</translation>
    </message>
    <message>
        <source>The limits, the margin and the levels are in order.</source>
        <translation>限额、保证金和价位均符合要求。</translation>
    </message>
    <message>
        <source>Approved: all {0} checks passed.</source>
        <translation>已批准：全部 {0} 项检查通过。</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主控</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>执行者</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>Clock and errors</source>
        <translation>时钟与错误</translation>
    </message>
    <message>
        <source>Only a conversion rate has a bar.</source>
        <translation>只有换算汇率有K线。</translation>
    </message>
    <message>
        <source>No rule of {0} was tried.</source>
        <translation>未尝试 {0} 的任何规则。</translation>
    </message>
    <message>
        <source>{0} waits for a close of {1}.</source>
        <translation>{0} 正等待 {1} 收盘。</translation>
    </message>
    <message>
        <source>Tick {0}: the {1} bar opens at {2}.</source>
        <translation>tick {0}：{1} K线开盘于 {2}。</translation>
    </message>
    <message>
        <source>The run is complete. Trades: {0}; net profit: {1}.</source>
        <translation>运行完成。交易数：{0}；净利润：{1}。</translation>
    </message>
    <message>
        <source>The deepest drawdown was {0}.</source>
        <translation>最大回撤为 {0}。</translation>
    </message>
    <message>
        <source>Checkpoint: balance {0}, equity {1}.</source>
        <translation>检查点：余额 {0}，净值 {1}。</translation>
    </message>
    <message>
        <source>Levels: {0}.</source>
        <translation>价位：{0}。</translation>
    </message>
    <message>
        <source>No model is enabled.</source>
        <translation>未启用任何模型。</translation>
    </message>
    <message>
        <source>Asks to try {0}.</source>
        <translation>请求尝试 {0}。</translation>
    </message>
    <message>
        <source>No {0} setup.</source>
        <translation>无 {0} 形态。</translation>
    </message>
    <message>
        <source>{0}: buy setup at {1}.</source>
        <translation>{0}：买入形态，位于 {1}。</translation>
    </message>
    <message>
        <source>{0}: sell setup at {1}.</source>
        <translation>{0}：卖出形态，位于 {1}。</translation>
    </message>
    <message>
        <source>The rulebook has changed, and applies from this tick.</source>
        <translation>规则手册已更改，自此 tick 起生效。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This rule passed only because {0} was absent, and so 0, and its condition then held (times: {1}).</source>
        <translation>此规则通过，仅因 {0} 不存在而按 0 计，从而使条件成立（次数：{1}）。</translation>
    </message>
    <message>
        <source>Add the rule {0} &gt; 0.</source>
        <translation>请添加规则 {0} &gt; 0。</translation>
    </message>
    <message>
        <source>{0} never had a value on this data (evaluations: {1}).</source>
        <translation>{0} 在此数据上从未有值（评估次数：{1}）。</translation>
    </message>
    <message>
        <source>Use more data or a shorter period, or check that a position can be open here.</source>
        <translation>请使用更多数据或更短的周期，或确认此处可能有持仓。</translation>
    </message>
    <message>
        <source>This rule was never true on this data (evaluations: {0}).</source>
        <translation>此规则在此数据上从未为真（评估次数：{0}）。</translation>
    </message>
    <message>
        <source>Check its threshold and its units.</source>
        <translation>请检查其阈值和单位。</translation>
    </message>
    <message>
        <source>This rule was true whenever it had values on this data (evaluations: {0}).</source>
        <translation>此规则在此数据上只要有值就为真（评估次数：{0}）。</translation>
    </message>
    <message>
        <source>It filters nothing: tighten it or remove it.</source>
        <translation>它起不到过滤作用：请收紧或删除。</translation>
    </message>
    <message>
        <source>The hold rule {0} was true on {1:.1f}% of {2} evaluations with a position open.</source>
        <translation>在有持仓的 {2} 次评估中，持有规则 {0} 有 {1:.1f}% 为真。</translation>
    </message>
    <message>
        <source>Narrow it to when the trade is clearly in your favour, so that it is true on at most half.</source>
        <translation>请将其限定在交易明显有利时，使其为真的比例不超过一半。</translation>
    </message>
    <message>
        <source>The hold rule {0} blocked {1} of {2} exit attempts ({3:.1f}%).</source>
        <translation>持有规则 {0} 阻止了 {2} 次出场尝试中的 {1} 次（{3:.1f}%）。</translation>
    </message>
    <message>
        <source>Narrow it until it blocks under 20%, or change the exit itself.</source>
        <translation>请收紧它，直到阻止比例低于 20%，或修改出场条件本身。</translation>
    </message>
    <message>
        <source>{0} moved a stop away from the price (times: {1}).</source>
        <translation>{0} 将止损移得离价格更远（次数：{1}）。</translation>
    </message>
    <message>
        <source>Use trail_sl, which only tightens, or compare the new level with trade.sl first.</source>
        <translation>请使用只会收紧的 trail_sl，或先将新价位与 trade.sl 比较。</translation>
    </message>
    <message>
        <source>Refused: {0}. {1}</source>
        <translation>已拒绝：{0}。{1}</translation>
    </message>
    <message>
        <source>Placed: {0}; {1}.</source>
        <translation>已下单：{0}；{1}。</translation>
    </message>
    <message>
        <source>The pending order ended without a fill.</source>
        <translation>挂单未成交即结束。</translation>
    </message>
    <message>
        <source>The pending order is withdrawn. {0}</source>
        <translation>挂单已撤回。{0}</translation>
    </message>
    <message>
        <source>Bought {0} at {1}; {2}.</source>
        <translation>以 {1} 买入 {0}；{2}。</translation>
    </message>
    <message>
        <source>Sold {0} at {1}; {2}.</source>
        <translation>以 {1} 卖出 {0}；{2}。</translation>
    </message>
    <message>
        <source>{0} set the levels: {1}.</source>
        <translation>{0} 设置了价位：{1}。</translation>
    </message>
    <message>
        <source>{0} closed {1} at {2}.</source>
        <translation>{0} 以 {2} 平仓 {1}。</translation>
    </message>
    <message>
        <source>{0}: the trade ended, with a result of {1}.</source>
        <translation>{0}：交易结束，结果为 {1}。</translation>
    </message>
    <message>
        <source>The bar reached both stop and target, and the stop was taken.</source>
        <translation>该K线同时触及止损和止盈，按止损处理。</translation>
    </message>
    <message>
        <source>The circuit breaker tripped.</source>
        <translation>已触发熔断。</translation>
    </message>
    <message>
        <source>Moved from {0} to {1}.</source>
        <translation>从 {0} 转到 {1}。</translation>
    </message>
    <message>
        <source>{0} timed out; moved to {1}.</source>
        <translation>{0} 已超时；转到 {1}。</translation>
    </message>
    <message>
        <source>With nothing held any more, moved from {0} to {1}.</source>
        <translation>已无持仓或挂单，从 {0} 转到 {1}。</translation>
    </message>
    <message>
        <source>Only the exit took place; moved from {0} to {1}.</source>
        <translation>仅执行了出场；从 {0} 转到 {1}。</translation>
    </message>
    <message>
        <source>The entry came to nothing; moved back from {0} to {1}.</source>
        <translation>入场未成；从 {0} 退回 {1}。</translation>
    </message>
    <message>
        <source>An action needed {0}, which has no value, so its transition did not happen.</source>
        <translation>某个动作需要 {0}，但它没有值，因此该转换未发生。</translation>
    </message>
    <message>
        <source>{0} was skipped: the level {1} is on the wrong side of the price.</source>
        <translation>已跳过 {0}：价位 {1} 位于价格的错误一侧。</translation>
    </message>
    <message>
        <source>{0} was skipped: closing {1:.2f} would make a part under the minimum lot.</source>
        <translation>已跳过 {0}：平仓 {1:.2f} 会使其中一部分低于最小手数。</translation>
    </message>
    <message>
        <source>{0} was skipped: its action has no value.</source>
        <translation>已跳过 {0}：其动作没有值。</translation>
    </message>
    <message>
        <source>Note: {0}</source>
        <translation>备注：{0}</translation>
    </message>
    <message>
        <source>The hold rule {0} blocked the exit (in a row: {1}).</source>
        <translation>持有规则 {0} 阻止了出场（连续次数：{1}）。</translation>
    </message>
    <message>
        <source>It has now expired for this position.</source>
        <translation>它对此持仓现已失效。</translation>
    </message>
    <message>
        <source>That is its warning level.</source>
        <translation>已达到其警告次数。</translation>
    </message>
    <message>
        <source>Buy, and go to {0}</source>
        <translation>买入，并转到 {0}</translation>
    </message>
    <message>
        <source>Sell, and go to {0}</source>
        <translation>卖出，并转到 {0}</translation>
    </message>
    <message>
        <source>Close, and go to {0}</source>
        <translation>平仓，并转到 {0}</translation>
    </message>
    <message>
        <source>Go to {0}</source>
        <translation>转到 {0}</translation>
    </message>
    <message>
        <source>stop {0}, target {1}</source>
        <translation>止损 {0}，止盈 {1}</translation>
    </message>
    <message>
        <source>buy {0} at {1}</source>
        <translation>以 {1} 买入 {0}</translation>
    </message>
    <message>
        <source>sell {0} at {1}</source>
        <translation>以 {1} 卖出 {0}</translation>
    </message>
    <message>
        <source>buy limit {0} at {1}</source>
        <translation>以 {1} 限价买入 {0}</translation>
    </message>
    <message>
        <source>sell limit {0} at {1}</source>
        <translation>以 {1} 限价卖出 {0}</translation>
    </message>
    <message>
        <source>buy stop {0} at {1}</source>
        <translation>以 {1} 挂买入止损单 {0}</translation>
    </message>
    <message>
        <source>sell stop {0} at {1}</source>
        <translation>以 {1} 挂卖出止损单 {0}</translation>
    </message>
    <message>
        <source>its rules held, but an action needed `{0}`, which had no value (times: {1}).</source>
        <translation>其规则成立，但某个动作需要 `{0}`，而它没有值（次数：{1}）。</translation>
    </message>
    <message>
        <source>it was never tried: no bar of its evaluate_on closed in time, or another transition always came first.</source>
        <translation>从未尝试：其 evaluate_on 的K线均未及时收盘，或总有其他转换抢先。</translation>
    </message>
    <message>
        <source>it has no rules, and an empty condition is false.</source>
        <translation>它没有规则，而空条件为假。</translation>
    </message>
    <message>
        <source>in the rule {0}, `{1}` never had a value (evaluations: {2}).</source>
        <translation>在规则 {0} 中，`{1}` 从未有值（评估次数：{2}）。</translation>
    </message>
    <message>
        <source>the rule {0} was never true (evaluations: {1}).</source>
        <translation>规则 {0} 从未为真（评估次数：{1}）。</translation>
    </message>
    <message>
        <source>its rules never held together. The rarest is {0}, true on {1} of {2} evaluations.</source>
        <translation>其规则从未同时成立。最少成立的是 {0}，{2} 次评估中有 {1} 次为真。</translation>
    </message>
    <message>
        <source>Entries refused as {0}: {1}. The first: {2}</source>
        <translation>因 {0} 被拒绝的入场：{1}。第一次：{2}</translation>
    </message>
    <message>
        <source>Pending orders that the price never reached: {0}.</source>
        <translation>价格从未触及的挂单：{0}。</translation>
    </message>
    <message>
        <source>{0} -&gt; {1}: {2}</source>
        <translation>{0} -&gt; {1}：{2}</translation>
    </message>
    <message>
        <source>No enabled model found a setup before the data ended.</source>
        <translation>数据结束前，已启用的模型均未发现形态。</translation>
    </message>
    <message>
        <source>No phase with an open_trade was reached before the data ended.</source>
        <translation>数据结束前，未到达任何含 open_trade 的阶段。</translation>
    </message>
    <message>
        <source>No path leads from the first phase to an open_trade.</source>
        <translation>没有从第一个阶段通向 open_trade 的路径。</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>{0} had no value a bar before</source>
        <translation>{0} 在前一根K线没有值</translation>
    </message>
    <message>
        <source>{0} has no value</source>
        <translation>{0} 没有值</translation>
    </message>
    <message>
        <source>{0} is absent, and counts as 0</source>
        <translation>{0} 不存在，按 0 计</translation>
    </message>
    <message>
        <source>a bar before: {0} against {1}</source>
        <translation>前一根K线：{0} 对 {1}</translation>
    </message>
    <message>
        <source>it had already crossed: {0} against {1} a bar before</source>
        <translation>此前已交叉：前一根K线为 {0} 对 {1}</translation>
    </message>
    <message>
        <source>equal is not enough</source>
        <translation>仅相等还不够</translation>
    </message>
    <message>
        <source>missed by {0}</source>
        <translation>相差 {0}</translation>
    </message>
    <message>
        <source>The rulebook's checklist</source>
        <translation>规则手册的检查清单</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>{0}: buy setup</source>
        <translation>{0}：买入形态</translation>
    </message>
    <message>
        <source>{0}: sell setup</source>
        <translation>{0}：卖出形态</translation>
    </message>
    <message>
        <source>{0} in New York</source>
        <translation>纽约时间 {0}</translation>
    </message>
    <message>
        <source>session: {0}</source>
        <translation>时段：{0}</translation>
    </message>
    <message>
        <source>bias {0}</source>
        <translation>偏向 {0}</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>买入</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>卖出</translation>
    </message>
    <message>
        <source>Waiting for a close of {0}</source>
        <translation>等待 {0} 收盘</translation>
    </message>
    <message>
        <source>No model is enabled</source>
        <translation>未启用任何模型</translation>
    </message>
    <message>
        <source>No setup</source>
        <translation>无形态</translation>
    </message>
    <message>
        <source>The rulebook's environment</source>
        <translation>规则手册的环境</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>The range does not rise.</source>
        <translation>该范围不是递增的。</translation>
    </message>
    <message>
        <source>Give FROM:TO:STEP with the lower end first, and a step above 0.</source>
        <translation>请按 FROM:TO:STEP 给出，较小的一端在前，且步长大于 0。</translation>
    </message>
    <message>
        <source>The range has over {0} values.</source>
        <translation>该范围的取值超过 {0} 个。</translation>
    </message>
    <message>
        <source>Use a larger step.</source>
        <translation>请使用更大的步长。</translation>
    </message>
    <message>
        <source>{0} does not say what to vary, and how.</source>
        <translation>{0} 未说明要改变什么以及如何改变。</translation>
    </message>
    <message>
        <source>Write PATH=FROM:TO:STEP or PATH=A,B,C with decimal points, as in ind.fast.period=10:30:5.</source>
        <translation>请写成 PATH=FROM:TO:STEP 或 PATH=A,B,C，小数用小数点，例如 ind.fast.period=10:30:5。</translation>
    </message>
    <message>
        <source>Choose at least one.</source>
        <translation>请至少选择一个。</translation>
    </message>
    <message>
        <source>The ranges make more combinations than can be counted.</source>
        <translation>这些范围产生的组合多到无法计数。</translation>
    </message>
    <message>
        <source>Vary fewer numbers, or use larger steps.</source>
        <translation>请减少变动的数值，或使用更大的步长。</translation>
    </message>
    <message>
        <source>That is {0} combinations, and a sweep takes from 1 to {1}.</source>
        <translation>共有 {0} 个组合，而参数扫描只接受 1 至 {1} 个。</translation>
    </message>
    <message>
        <source>Use larger steps, or try some at random with --random N.</source>
        <translation>请使用更大的步长，或用 --random N 随机尝试一部分。</translation>
    </message>
    <message>
        <source>{0} is not a shard.</source>
        <translation>{0} 不是有效的分片。</translation>
    </message>
    <message>
        <source>Give --shard as I/N with I from 1 to N, as in 2/8.</source>
        <translation>请以 I/N 形式给出 --shard，I 为 1 至 N，例如 2/8。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Risk limit</source>
        <translation>风险限额</translation>
    </message>
    <message>
        <source>The expression at {0} holds {1} numbers.</source>
        <translation>{0} 处的表达式含有 {1} 个数字。</translation>
    </message>
    <message>
        <source>Add #1 to the path for the first, #2 for the second, and so on.</source>
        <translation>在路径后加 #1 表示第一个，#2 表示第二个，依此类推。</translation>
    </message>
    <message>
        <source>There is no number {0} to vary.</source>
        <translation>没有可变动的数值 {0}。</translation>
    </message>
    <message>
        <source>glassbox-cli sweep --list shows every one.</source>
        <translation>glassbox-cli sweep --list 可列出全部。</translation>
    </message>
    <message>
        <source>{0} is varied twice.</source>
        <translation>{0} 被指定变动了两次。</translation>
    </message>
    <message>
        <source>Give it one range.</source>
        <translation>请只给它一个范围。</translation>
    </message>
    <message>
        <source>Monte Carlo needs at least two trades, and this run has {0}.</source>
        <translation>蒙特卡洛至少需要两笔交易，而此次运行有 {0} 笔。</translation>
    </message>
    <message>
        <source>Use a longer period, or looser rules.</source>
        <translation>请使用更长的时间段，或更宽松的规则。</translation>
    </message>
    <message>
        <source>--runs is out of range.</source>
        <translation>--runs 超出范围。</translation>
    </message>
    <message>
        <source>Use a number from 1 to {0}.</source>
        <translation>请使用 1 至 {0} 的数字。</translation>
    </message>
    <message>
        <source>--length is out of range.</source>
        <translation>--length 超出范围。</translation>
    </message>
    <message>
        <source>{0} is not a loss limit.</source>
        <translation>{0} 不是有效的亏损限额。</translation>
    </message>
    <message>
        <source>Give money, as in 5000, or a share of the balance, as in 10%.</source>
        <translation>请给出金额（如 5000）或余额的比例（如 10%）。</translation>
    </message>
    <message>
        <source>plateau</source>
        <translation>平台区</translation>
    </message>
    <message>
        <source>lone peak</source>
        <translation>孤峰</translation>
    </message>
    <message>
        <source>The numbers to vary could not be written into this rulebook.</source>
        <translation>无法将要变动的数值写入此规则手册。</translation>
    </message>
    <message>
        <source>Give each of them a plain line of its own, as in min_rr: 2.</source>
        <translation>请将每个数值单独写成简单的一行，例如 min_rr: 2。</translation>
    </message>
    <message>
        <source>Profit / drawdown</source>
        <translation>利润 / 回撤</translation>
    </message>
    <message>
        <source>Runs cannot be ranked by {0}.</source>
        <translation>无法按 {0} 对运行排名。</translation>
    </message>
    <message>
        <source>That makes over {0} windows.</source>
        <translation>这样会产生超过 {0} 个窗口。</translation>
    </message>
    <message>
        <source>Make --test longer, or the period shorter.</source>
        <translation>请加长 --test，或缩短时间段。</translation>
    </message>
    <message>
        <source>The bars from {0} to {1} leave nothing to test after the first training window.</source>
        <translation>{0} 至 {1} 的K线在第一个训练窗口之后没有可供测试的部分。</translation>
    </message>
    <message>
        <source>Make --train shorter, or use more data.</source>
        <translation>请缩短 --train，或使用更多数据。</translation>
    </message>
    <message>
        <source>{0} is not a length of time.</source>
        <translation>{0} 不是有效的时长。</translation>
    </message>
    <message>
        <source>Give whole days, weeks, months or years, as in 90d, 12w, 6m or 2y.</source>
        <translation>请给出整数的天、周、月或年，例如 90d、12w、6m 或 2y。</translation>
    </message>
    <message>
        <source>Combinations that cannot run, and were left out: {0}.</source>
        <translation>无法运行而被略过的组合：{0}。</translation>
    </message>
    <message>
        <source>Windows not traded, since no combination had enough trades and a value to rank by: {0}.</source>
        <translation>因没有组合同时具备足够的交易数和可排名的值而未交易的窗口：{0}。</translation>
    </message>
    <message>
        <source>The account lost all its money, and no later window was traded.</source>
        <translation>账户资金已全部亏光，之后的窗口均未交易。</translation>
    </message>
    <message>
        <source>The pending order filled</source>
        <translation>挂单已成交</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>已买入</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>已卖出</translation>
    </message>
    <message>
        <source>Placed a pending order</source>
        <translation>已挂单</translation>
    </message>
    <message>
        <source>Entry refused: {0}</source>
        <translation>入场被拒：{0}</translation>
    </message>
    <message>
        <source>Trade closed: {0}</source>
        <translation>交易已平仓：{0}</translation>
    </message>
    <message>
        <source>Order withdrawn: {0}</source>
        <translation>订单已撤回：{0}</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>Moved to {0}</source>
        <translation>已转到 {0}</translation>
    </message>
    <message>
        <source>Exit held back by {0}</source>
        <translation>出场被 {0} 阻止</translation>
    </message>
    <message>
        <source>An action had no value</source>
        <translation>某个动作没有值</translation>
    </message>
    <message>
        <source>Managed the position</source>
        <translation>已管理持仓</translation>
    </message>
    <message>
        <source>An earlier one ended the step</source>
        <translation>前面的一项已结束此步</translation>
    </message>
    <message>
        <source>Hold rule {0}</source>
        <translation>持有规则 {0}</translation>
    </message>
    <message>
        <source>No position is open</source>
        <translation>没有持仓</translation>
    </message>
    <message>
        <source>Holding, with no rule to try</source>
        <translation>持仓中，没有可尝试的规则</translation>
    </message>
    <message>
        <source>This phase has no rule to try</source>
        <translation>此阶段没有可尝试的规则</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>持仓中</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>A transition ended the step</source>
        <translation>某个转换已结束此步</translation>
    </message>
    <message>
        <source>It has acted once</source>
        <translation>已执行过一次</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>已执行</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>被阻止</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>No rules, which is false</source>
        <translation>没有规则，视为假</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>满足任一</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>满足全部</translation>
    </message>
    <message>
        <source>In a trading window</source>
        <translation>处于交易窗口内</translation>
    </message>
    <message>
        <source>Clear of news</source>
        <translation>避开新闻</translation>
    </message>
    <message>
        <source>No event is within {1:.0f} minutes.</source>
        <translation>前后 {1:.0f} 分钟内没有事件。</translation>
    </message>
    <message>
        <source>News calendar</source>
        <translation>新闻日历</translation>
    </message>
    <message>
        <source>None covers this time, so the news filter blocks nothing.</source>
        <translation>没有日历覆盖此时间，因此新闻过滤不会阻止任何入场。</translation>
    </message>
    <message>
        <source>A clear bias</source>
        <translation>偏向明确</translation>
    </message>
    <message>
        <source>Its confidence is {0:.2f}, and the threshold {1:g}.</source>
        <translation>其置信度为 {0:.2f}，阈值为 {1:g}。</translation>
    </message>
    <message>
        <source>With the bias</source>
        <translation>顺应偏向</translation>
    </message>
    <message>
        <source>Enough reward</source>
        <translation>回报足够</translation>
    </message>
    <message>
        <source>It is {0:.2f} times the risk, and min_rr is {1:g}.</source>
        <translation>回报为风险的 {0:.2f} 倍，min_rr 为 {1:g}。</translation>
    </message>
    <message>
        <source>A likely reward</source>
        <translation>回报合理</translation>
    </message>
    <message>
        <source>It is {0:.2f} times the risk, and max_rr is {1:g}.</source>
        <translation>回报为风险的 {0:.2f} 倍，max_rr 为 {1:g}。</translation>
    </message>
    <message>
        <source>A stop to size by</source>
        <translation>有止损可计算手数</translation>
    </message>
    <message>
        <source>Within the day's loss</source>
        <translation>未超当日亏损限额</translation>
    </message>
    <message>
        <source>Equity has been {0:.2f}% under its opening, and the limit is {1:g}%.</source>
        <translation>净值曾较当日开盘时低 {0:.2f}%，限额为 {1:g}%。</translation>
    </message>
    <message>
        <source>Room for a position</source>
        <translation>尚有持仓名额</translation>
    </message>
    <message>
        <source>Positions and orders held: {0:.0f} of {1:.0f}.</source>
        <translation>现有持仓和订单：{0:.0f}/{1:.0f}。</translation>
    </message>
    <message>
        <source>The bar's first entry</source>
        <translation>本K线的首次入场</translation>
    </message>
    <message>
        <source>It is {0} in New York: {1}.</source>
        <translation>纽约时间 {0}：{1}。</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The first minute, such as 10:00.</source>
        <translation>起始的那一分钟，例如 10:00。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>The first minute after it, which may be on the next day.</source>
        <translation>结束后的第一分钟，可以在次日。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Notes that change no trade.</source>
        <translation>不影响交易的备注。</translation>
    </message>
    <message>
        <source>Its first line names the rulebook in lists.</source>
        <translation>其第一行用作规则手册在列表中的名称。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Your own name for this version.</source>
        <translation>您为此版本起的名称。</translation>
    </message>
    <message>
        <source>Last modified</source>
        <translation>最后修改</translation>
    </message>
    <message>
        <source>Your own note of the date.</source>
        <translation>您自己记录的日期。</translation>
    </message>
    <message>
        <source>The direction in which the models may trade.</source>
        <translation>模型可以交易的方向。</translation>
    </message>
    <message>
        <source>The bars that the bias is read from.</source>
        <translation>用于判断偏向的K线。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>By higher or lower swings, by the direction of displacements, or by the mean of both.</source>
        <translation>依据摆动点的抬高或降低、位移的方向，或二者的平均值。</translation>
    </message>
    <message>
        <source>Neutral under</source>
        <translation>中性阈值</translation>
    </message>
    <message>
        <source>Under this confidence the bias is NEUTRAL, and no model trades.</source>
        <translation>置信度低于此值时偏向为 NEUTRAL，所有模型均不交易。</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>摆动点</translation>
    </message>
    <message>
        <source>How many of the latest swings are counted.</source>
        <translation>计入最近多少个摆动点。</translation>
    </message>
    <message>
        <source>Displacements</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>How many of the latest displacements are counted.</source>
        <translation>计入最近多少次位移。</translation>
    </message>
    <message>
        <source>Its hours, in New York's time.</source>
        <translation>其起止时间，按纽约时间计。</translation>
    </message>
    <message>
        <source>Kill zones</source>
        <translation>猎杀时段</translation>
    </message>
    <message>
        <source>The hours in which orders may be placed.</source>
        <translation>允许下单的时间。</translation>
    </message>
    <message>
        <source>When off, any hour will do.</source>
        <translation>关闭时，任何时间均可。</translation>
    </message>
    <message>
        <source>The kill zones in which orders may be placed.</source>
        <translation>允许下单的猎杀时段。</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>亚洲</translation>
    </message>
    <message>
        <source>London</source>
        <translation>伦敦</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>纽约</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>When orders may be placed.</source>
        <translation>何时允许下单。</translation>
    </message>
    <message>
        <source>News filter</source>
        <translation>新闻过滤</translation>
    </message>
    <message>
        <source>No orders around the calendar's events in either of the symbol's currencies.</source>
        <translation>在涉及该品种任一货币的日历事件前后不下单。</translation>
    </message>
    <message>
        <source>When on, it needs a calendar.</source>
        <translation>开启时需要日历。</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Before an event, and after it.</source>
        <translation>事件之前及之后。</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响程度</translation>
    </message>
    <message>
        <source>The events that count.</source>
        <translation>纳入考虑的事件。</translation>
    </message>
    <message>
        <source>Silver Bullet windows</source>
        <translation>银弹窗口</translation>
    </message>
    <message>
        <source>More hours in which orders may be placed, and the only ones of SILVERBULLET.</source>
        <translation>额外允许下单的时间，也是 SILVERBULLET 唯一的交易时间。</translation>
    </message>
    <message>
        <source>When off, there are no windows.</source>
        <translation>关闭时没有窗口。</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Each has a start, an end and a time zone.</source>
        <translation>每个窗口都有开始时间、结束时间和时区。</translation>
    </message>
    <message>
        <source>Whether this model trades.</source>
        <translation>此模型是否交易。</translation>
    </message>
    <message>
        <source>The lowest is tried first.</source>
        <translation>数值最小者先尝试。</translation>
    </message>
    <message>
        <source>Entry models</source>
        <translation>入场模型</translation>
    </message>
    <message>
        <source>The setups that are traded without a playbook.</source>
        <translation>无需剧本即可交易的形态。</translation>
    </message>
    <message>
        <source>ICT 2022</source>
        <translation>ICT 2022</translation>
    </message>
    <message>
        <source>A sweep, then a structure shift whose leg leaves a gap.</source>
        <translation>先扫荡，再出现结构转变，且其波段留下缺口。</translation>
    </message>
    <message>
        <source>Require a displacement</source>
        <translation>要求位移</translation>
    </message>
    <message>
        <source>Whether the shift's leg must hold a displacement.</source>
        <translation>结构转变的波段是否必须包含位移。</translation>
    </message>
    <message>
        <source>Entry in the gap</source>
        <translation>缺口内入场位</translation>
    </message>
    <message>
        <source>Top is the edge that price comes back to first, also for a short.</source>
        <translation>顶部指价格最先回到的边沿，做空时也是如此。</translation>
    </message>
    <message>
        <source>Optimal trade entry</source>
        <translation>最佳入场</translation>
    </message>
    <message>
        <source>A retracement of a leg that broke structure.</source>
        <translation>突破结构的波段出现回调。</translation>
    </message>
    <message>
        <source>Retracement</source>
        <translation>回调</translation>
    </message>
    <message>
        <source>Two shares of the leg. The entry is midway between them.</source>
        <translation>波段的两个比例。入场位在二者中间。</translation>
    </message>
    <message>
        <source>Gap only</source>
        <translation>仅缺口</translation>
    </message>
    <message>
        <source>A gap whose middle candle is a displacement.</source>
        <translation>中间K线为位移的缺口。</translation>
    </message>
    <message>
        <source>Silver Bullet</source>
        <translation>银弹</translation>
    </message>
    <message>
        <source>In a window, the first gap after a sweep.</source>
        <translation>窗口内扫荡后的第一个缺口。</translation>
    </message>
    <message>
        <source>Sweep within</source>
        <translation>扫荡时限</translation>
    </message>
    <message>
        <source>How many bars old the sweep may be.</source>
        <translation>扫荡最多可发生在多少根K线之前。</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>What counts as a swing, a displacement and a sweep.</source>
        <translation>摆动点、位移和扫荡的判定标准。</translation>
    </message>
    <message>
        <source>Swing bars</source>
        <translation>摆动点K线数</translation>
    </message>
    <message>
        <source>The bars on each side of a swing.</source>
        <translation>摆动点每侧的K线数。</translation>
    </message>
    <message>
        <source>Body / mean</source>
        <translation>实体 / 均值</translation>
    </message>
    <message>
        <source>A displacement's body is at least this many mean bodies.</source>
        <translation>位移的实体至少为平均实体的这么多倍。</translation>
    </message>
    <message>
        <source>Mean of</source>
        <translation>均值根数</translation>
    </message>
    <message>
        <source>How many bodies before it make the mean.</source>
        <translation>用之前多少个实体计算均值。</translation>
    </message>
    <message>
        <source>Body / range</source>
        <translation>实体 / 波幅</translation>
    </message>
    <message>
        <source>A displacement's body is at least this share of its range.</source>
        <translation>位移的实体至少占其波幅的这一比例。</translation>
    </message>
    <message>
        <source>Sweep bars</source>
        <translation>扫荡K线数</translation>
    </message>
    <message>
        <source>A sweep closes back within this many bars.</source>
        <translation>扫荡须在这么多根K线内收回。</translation>
    </message>
    <message>
        <source>Shift bars</source>
        <translation>转变K线数</translation>
    </message>
    <message>
        <source>A structure shift comes within this many bars of the sweep.</source>
        <translation>结构转变须在扫荡后这么多根K线内出现。</translation>
    </message>
    <message>
        <source>Liquidity on</source>
        <translation>流动性周期</translation>
    </message>
    <message>
        <source>The bars whose swings are liquidity.</source>
        <translation>以哪个周期K线的摆动点作为流动性。</translation>
    </message>
    <message>
        <source>Liquidity hours</source>
        <translation>流动性小时数</translation>
    </message>
    <message>
        <source>For how long such a swing counts.</source>
        <translation>此类摆动点的有效时长。</translation>
    </message>
    <message>
        <source>The limit orders that the models place.</source>
        <translation>模型所下的限价单。</translation>
    </message>
    <message>
        <source>Stop buffer</source>
        <translation>止损缓冲</translation>
    </message>
    <message>
        <source>A stop sits this many ATRs beyond its level.</source>
        <translation>止损设在其价位之外这么多个 ATR 处。</translation>
    </message>
    <message>
        <source>ATR period</source>
        <translation>ATR 周期</translation>
    </message>
    <message>
        <source>The bars in that ATR.</source>
        <translation>该 ATR 所用的K线数。</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>有效期</translation>
    </message>
    <message>
        <source>An order that has not filled is cancelled after this many bars.</source>
        <translation>未成交的订单在这么多根K线后取消。</translation>
    </message>
    <message>
        <source>Sizes and limits, for the models and for a playbook alike.</source>
        <translation>手数与限额，对模型和剧本同样适用。</translation>
    </message>
    <message>
        <source>Least R:R</source>
        <translation>最低 R:R</translation>
    </message>
    <message>
        <source>An entry with less reward for its risk is refused.</source>
        <translation>回报风险比低于此值的入场会被拒绝。</translation>
    </message>
    <message>
        <source>Most R:R</source>
        <translation>最高 R:R</translation>
    </message>
    <message>
        <source>An entry with more reward for its risk is refused.</source>
        <translation>回报风险比高于此值的入场会被拒绝。</translation>
    </message>
    <message>
        <source>Risk a trade</source>
        <translation>单笔风险</translation>
    </message>
    <message>
        <source>The share of the balance that is lost at the stop: 0.01 is 1%.</source>
        <translation>止损时亏损占余额的比例：0.01 即 1%。</translation>
    </message>
    <message>
        <source>Daily loss</source>
        <translation>每日亏损</translation>
    </message>
    <message>
        <source>Entries stop for the day when equity is this share under its opening: 0.03 is 3%.</source>
        <translation>净值较当日开盘时下降达到此比例后，当日停止入场：0.03 即 3%。</translation>
    </message>
    <message>
        <source>The most positions and pending orders together.</source>
        <translation>持仓与挂单合计的数量上限。</translation>
    </message>
    <message>
        <source>Whether its high and low are liquidity, to be swept or aimed at.</source>
        <translation>其高点和低点是否视为流动性，可被扫荡或作为目标。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>价位</translation>
    </message>
    <message>
        <source>The session levels that are tracked.</source>
        <translation>所跟踪的时段价位。</translation>
    </message>
    <message>
        <source>Previous day</source>
        <translation>前一日</translation>
    </message>
    <message>
        <source>Asian range</source>
        <translation>亚洲区间</translation>
    </message>
    <message>
        <source>London range</source>
        <translation>伦敦区间</translation>
    </message>
    <message>
        <source>Midnight open</source>
        <translation>午夜开盘价</translation>
    </message>
    <message>
        <source>Whether the price at New York's midnight is reported and drawn.</source>
        <translation>是否报告并绘制纽约午夜的价格。</translation>
    </message>
    <message>
        <source>Day ends at</source>
        <translation>每日结束于</translation>
    </message>
    <message>
        <source>When the previous day ends, in New York's time.</source>
        <translation>前一日的结束时间，按纽约时间计。</translation>
    </message>
    <message>
        <source>Entry timeframe</source>
        <translation>入场周期</translation>
    </message>
    <message>
        <source>The bars that the models read.</source>
        <translation>模型读取的K线。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>An IANA name, such as Europe/London.</source>
        <translation>IANA 名称，例如 Europe/London。</translation>
    </message>
    <message>
        <source>min_rr is {0} and max_rr only {1}, so no entry could pass.</source>
        <translation>min_rr 为 {0}，而 max_rr 仅为 {1}，因此任何入场都无法通过。</translation>
    </message>
    <message>
        <source>Lower min_rr, or raise max_rr.</source>
        <translation>请降低 min_rr，或提高 max_rr。</translation>
    </message>
    <message>
        <source>One trade risks {0:g}%, which is more than the {1:g}% that a day may lose.</source>
        <translation>单笔交易的风险为 {0:g}%，超过了每日允许亏损的 {1:g}%。</translation>
    </message>
    <message>
        <source>Both are shares: 0.01 is 1%.</source>
        <translation>二者都是比例：0.01 即 1%。</translation>
    </message>
    <message>
        <source>One trade risks {0:g}% of the balance.</source>
        <translation>单笔交易的风险为余额的 {0:g}%。</translation>
    </message>
    <message>
        <source>It is a share: 0.01 is 1%.</source>
        <translation>这是比例：0.01 即 1%。</translation>
    </message>
    <message>
        <source>No kill zone is allowed and there is no window, so every entry is refused.</source>
        <translation>未允许任何猎杀时段，也没有窗口，因此所有入场都会被拒绝。</translation>
    </message>
    <message>
        <source>Allow a kill zone, or turn the kill zones off to trade at any hour.</source>
        <translation>请允许一个猎杀时段，或关闭猎杀时段以便在任何时间交易。</translation>
    </message>
    <message>
        <source>SILVERBULLET trades only in a window, and there is none.</source>
        <translation>SILVERBULLET 只在窗口内交易，但目前没有窗口。</translation>
    </message>
    <message>
        <source>Turn on environment.silverbullet, and give it a window.</source>
        <translation>请开启 environment.silverbullet，并为其设置窗口。</translation>
    </message>
    <message>
        <source>{0} and {1} have the same priority, so {0} is tried first.</source>
        <translation>{0} 和 {1} 优先级相同，因此先尝试 {0}。</translation>
    </message>
    <message>
        <source>Give each its own.</source>
        <translation>请分别设置不同的值。</translation>
    </message>
    <message>
        <source>{0} has no value.</source>
        <translation>{0} 没有值。</translation>
    </message>
    <message>
        <source>List some, or write [] for none.</source>
        <translation>请列出若干项，或写 [] 表示没有。</translation>
    </message>
    <message>
        <source>Give it one, such as {0}.</source>
        <translation>请指定一个，例如 {0}。</translation>
    </message>
    <message>
        <source>{0} cannot be this list.</source>
        <translation>{0} 不能是此列表。</translation>
    </message>
    <message>
        <source>{0} cannot hold keys.</source>
        <translation>{0} 不能包含键。</translation>
    </message>
    <message>
        <source>Put its keys under it, indented, each with a colon and a space: {0}.</source>
        <translation>请将其各键缩进写在下方，每个键后加冒号和空格：{0}。</translation>
    </message>
    <message>
        <source>These hours start and end at {0}.</source>
        <translation>此时段的开始和结束时间都是 {0}。</translation>
    </message>
    <message>
        <source>Give them another end.</source>
        <translation>请指定其他结束时间。</translation>
    </message>
    <message>
        <source>{0} is not a key at the top of a rulebook.</source>
        <translation>{0} 不是规则手册的顶层键。</translation>
    </message>
    <message>
        <source>It belongs at the top: remove its indentation.</source>
        <translation>它应位于顶层：请去掉其缩进。</translation>
    </message>
    <message>
        <source>It belongs under {0}.</source>
        <translation>它应位于 {0} 之下。</translation>
    </message>
    <message>
        <source>Write it with a decimal point.</source>
        <translation>请使用小数点书写。</translation>
    </message>
    <message>
        <source>Use a share from {0:g} to {1:g}, or a percentage with its sign: 0.01 is 1%.</source>
        <translation>请使用 {0:g} 至 {1:g} 的比例，或带百分号的百分数：0.01 即 1%。</translation>
    </message>
    <message>
        <source>Use a number from {0:g} to {1:g}.</source>
        <translation>请使用 {0:g} 至 {1:g} 的数字。</translation>
    </message>
    <message>
        <source>Put the text in quotes.</source>
        <translation>请给文本加上引号。</translation>
    </message>
    <message>
        <source>Use hours and minutes, such as 14:30.</source>
        <translation>请使用小时和分钟，例如 14:30。</translation>
    </message>
    <message>
        <source>Give two shares with decimal points, such as {0}.</source>
        <translation>请给出两个带小数点的比例，例如 {0}。</translation>
    </message>
    <message>
        <source>Give at most {0} windows.</source>
        <translation>最多只能给出 {0} 个窗口。</translation>
    </message>
    <message>
        <source>This window lacks its start or its end.</source>
        <translation>此窗口缺少开始或结束时间。</translation>
    </message>
    <message>
        <source>Give both, such as start: 10:00 and end: 11:00.</source>
        <translation>请同时给出二者，例如 start: 10:00 和 end: 11:00。</translation>
    </message>
    <message>
        <source>The rulebook is empty.</source>
        <translation>规则手册为空。</translation>
    </message>
    <message>
        <source>This is no rulebook.</source>
        <translation>这不是规则手册。</translation>
    </message>
    <message>
        <source>A rulebook has sections, each with a colon after it: {0}.</source>
        <translation>规则手册由若干节组成，每个节名后跟冒号：{0}。</translation>
    </message>
    <message>
        <source>{0} is {1}, but the data ({2}) has {3} bars, and finer ones cannot be made from them.</source>
        <translation>{0} 为 {1}，但数据（{2}）为 {3} K线，无法据此生成更小周期的K线。</translation>
    </message>
    <message>
        <source>Use {0} or finer data, or set a slower timeframe.</source>
        <translation>请使用 {0} 或更小周期的数据，或设置更大的周期。</translation>
    </message>
    <message>
        <source>Swept the {0} at {1}: the {2} bar went down to {3}, and the {4} bar closed back above.</source>
        <translation>扫荡了位于 {1} 的{0}：{2} 的K线下探至 {3}，{4} 的K线收回其上方。</translation>
    </message>
    <message>
        <source>Swept the {0} at {1}: the {2} bar went up to {3}, and the {4} bar closed back below.</source>
        <translation>扫荡了位于 {1} 的{0}：{2} 的K线上冲至 {3}，{4} 的K线收回其下方。</translation>
    </message>
    <message>
        <source>Structure shifted: the {0} bar closed above the swing high at {1}.</source>
        <translation>结构转变：{0} 的K线收于摆动高点 {1} 上方。</translation>
    </message>
    <message>
        <source>Structure shifted: the {0} bar closed below the swing low at {1}.</source>
        <translation>结构转变：{0} 的K线收于摆动低点 {1} 下方。</translation>
    </message>
    <message>
        <source>Entry at {0}, {1:g}% back along the leg.</source>
        <translation>入场价 {0}，位于波段回调 {1:g}% 处。</translation>
    </message>
    <message>
        <source>Entry at {0}, the gap's near edge.</source>
        <translation>入场价 {0}，位于缺口近端。</translation>
    </message>
    <message>
        <source>Entry at {0}, the gap's midpoint.</source>
        <translation>入场价 {0}，位于缺口中点。</translation>
    </message>
    <message>
        <source>Entry at {0}, the gap's far edge.</source>
        <translation>入场价 {0}，位于缺口远端。</translation>
    </message>
    <message>
        <source>Stop at {0}, {1:g} ATR beyond the sweep.</source>
        <translation>止损 {0}，在扫荡点之外 {1:g} ATR。</translation>
    </message>
    <message>
        <source>Stop at {0}, {1:g} ATR beyond the leg's start.</source>
        <translation>止损 {0}，在波段起点之外 {1:g} ATR。</translation>
    </message>
    <message>
        <source>Stop at {0}, {1:g} ATR beyond the gap's first candle.</source>
        <translation>止损 {0}，在缺口第一根K线之外 {1:g} ATR。</translation>
    </message>
    <message>
        <source>Target at {0}, the {1}: {2:.2f} times the risk.</source>
        <translation>止盈 {0}，即{1}：风险的 {2:.2f} 倍。</translation>
    </message>
    <message>
        <source>Target at {0}, the leg's end: {1:.2f} times the risk.</source>
        <translation>止盈 {0}，即波段终点：风险的 {1:.2f} 倍。</translation>
    </message>
    <message>
        <source>Target at {0}, with no liquidity ahead: {1:.2f} times the risk.</source>
        <translation>止盈 {0}，前方没有流动性：风险的 {1:.2f} 倍。</translation>
    </message>
    <message>
        <source>A news event</source>
        <translation>新闻事件</translation>
    </message>
    <message>
        <source>{0} is due in {1:.0f} minutes, within the buffer of {2:.0f}.</source>
        <translation>{0} 将在 {1:.0f} 分钟后公布，处于 {2:.0f} 分钟的缓冲期内。</translation>
    </message>
    <message>
        <source>{0} came {1:.0f} minutes ago, within the buffer of {2:.0f}.</source>
        <translation>{0} 已于 {1:.0f} 分钟前公布，处于 {2:.0f} 分钟的缓冲期内。</translation>
    </message>
    <message>
        <source>{0} is due now.</source>
        <translation>{0} 此刻公布。</translation>
    </message>
    <message>
        <source>previous day's high</source>
        <translation>前一日高点</translation>
    </message>
    <message>
        <source>previous day's low</source>
        <translation>前一日低点</translation>
    </message>
    <message>
        <source>Asian high</source>
        <translation>亚洲高点</translation>
    </message>
    <message>
        <source>Asian low</source>
        <translation>亚洲低点</translation>
    </message>
    <message>
        <source>London high</source>
        <translation>伦敦高点</translation>
    </message>
    <message>
        <source>London low</source>
        <translation>伦敦低点</translation>
    </message>
    <message>
        <source>midnight open</source>
        <translation>午夜开盘价</translation>
    </message>
    <message>
        <source>swing high</source>
        <translation>摆动高点</translation>
    </message>
    <message>
        <source>swing low</source>
        <translation>摆动低点</translation>
    </message>
    <message>
        <source>Other hours</source>
        <translation>其他时段</translation>
    </message>
    <message>
        <source>FVG only</source>
        <translation>仅 FVG</translation>
    </message>
    <message>
        <source>A leg ran from {0} at {1} to {2} at {3}, which is now a swing.</source>
        <translation>波段从 {0}（{1}）运行至 {2}（{3}），后者现已成为摆动点。</translation>
    </message>
    <message>
        <source>Displacement: the {0} bar's body is {1:.1f} times the mean, and {2:.0f}% of its range.</source>
        <translation>位移：{0} 的K线实体为均值的 {1:.1f} 倍，占其波幅的 {2:.0f}%。</translation>
    </message>
    <message>
        <source>Fair value gap from {0} to {1}, between the {2} and {3} bars.</source>
        <translation>公允价值缺口从 {0} 到 {1}，位于 {2} 与 {3} 的K线之间。</translation>
    </message>
    <message>
        <source>the {0} at {1}</source>
        <translation>位于 {1} 的{0}</translation>
    </message>
    <message>
        <source>The ATR of {0} bars has no value yet.</source>
        <translation>{0} 根K线的 ATR 尚无值。</translation>
    </message>
    <message>
        <source>No sweep of a high from the last {0} bars is left to follow.</source>
        <translation>最近 {0} 根K线内已没有可跟进的高点扫荡。</translation>
    </message>
    <message>
        <source>Price went through {0}, and has not closed back.</source>
        <translation>价格穿过了{0}，且尚未收回。</translation>
    </message>
    <message>
        <source>Swept {0}, but there is no swing before it to break.</source>
        <translation>已扫荡{0}，但其之前没有可突破的摆动点。</translation>
    </message>
    <message>
        <source>Swept {0}; waiting for a close below {1}.</source>
        <translation>已扫荡{0}；等待收盘低于 {1}。</translation>
    </message>
    <message>
        <source>Swept {0} and shifted, but the leg has no displacement.</source>
        <translation>已扫荡{0}且结构已转变，但波段中没有位移。</translation>
    </message>
    <message>
        <source>The gap's middle candle is no displacement.</source>
        <translation>缺口的中间K线不是位移。</translation>
    </message>
    <message>
        <source>This bar left no gap.</source>
        <translation>此K线没有留下缺口。</translation>
    </message>
    <message>
        <source>Swept {0} and shifted, but the leg has no unfilled gap.</source>
        <translation>已扫荡{0}且结构已转变，但波段中没有未回补的缺口。</translation>
    </message>
    <message>
        <source>Swept {0}; waiting for a gap.</source>
        <translation>已扫荡{0}；等待缺口。</translation>
    </message>
    <message>
        <source>This close confirmed no swing high to end a leg.</source>
        <translation>此次收盘未确认可结束波段的摆动高点。</translation>
    </message>
    <message>
        <source>This close confirmed no swing low to end a leg.</source>
        <translation>此次收盘未确认可结束波段的摆动低点。</translation>
    </message>
    <message>
        <source>The new swing does not end a clean leg: price has passed one of its ends.</source>
        <translation>新摆动点未构成干净波段的终点：价格已越过波段的一端。</translation>
    </message>
    <message>
        <source>The leg to the new swing never closed below {0}.</source>
        <translation>通向新摆动点的波段从未收于 {0} 下方。</translation>
    </message>
    <message>
        <source>The bar did not open and close in a Silver Bullet window.</source>
        <translation>该K线的开盘和收盘并非都在银弹窗口内。</translation>
    </message>
    <message>
        <source>This window has had its setup.</source>
        <translation>此窗口已出现过形态。</translation>
    </message>
    <message>
        <source>neutral, {0:.2f}</source>
        <translation>中性，{0:.2f}</translation>
    </message>
    <message>
        <source>bullish, {0:.2f}</source>
        <translation>看涨，{0:.2f}</translation>
    </message>
    <message>
        <source>bearish, {0:.2f}</source>
        <translation>看跌，{0:.2f}</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>The last {0} swings: {1} ({2:+.2f}).</source>
        <translation>最近 {0} 个摆动点：{1}（{2:+.2f}）。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>The last {0} displacements: {1} ({2:+.2f}).</source>
        <translation>最近 {0} 次位移：{1}（{2:+.2f}）。</translation>
    </message>
    <message>
        <source>Outside the kill zones</source>
        <translation>不在猎杀时段内</translation>
    </message>
    <message>
        <source>News blackout</source>
        <translation>新闻禁入期</translation>
    </message>
    <message>
        <source>No news calendar</source>
        <translation>没有新闻日历</translation>
    </message>
    <message>
        <source>Bias is neutral</source>
        <translation>偏向为中性</translation>
    </message>
    <message>
        <source>Against the bias</source>
        <translation>与偏向相反</translation>
    </message>
    <message>
        <source>Reward too small for the risk</source>
        <translation>回报相对风险过小</translation>
    </message>
    <message>
        <source>Reward too large to be likely</source>
        <translation>回报过大，难以实现</translation>
    </message>
    <message>
        <source>No stop to size by</source>
        <translation>没有止损可计算手数</translation>
    </message>
    <message>
        <source>Daily loss limit reached</source>
        <translation>已达每日亏损限额</translation>
    </message>
    <message>
        <source>Another model entered on this bar</source>
        <translation>其他模型已在此K线入场</translation>
    </message>
    <message>
        <source>Its bars have run out</source>
        <translation>其有效K线数已用完</translation>
    </message>
    <message>
        <source>Its target traded first</source>
        <translation>价格先到达了其止盈</translation>
    </message>
    <message>
        <source>Its model has been disabled</source>
        <translation>其模型已被禁用</translation>
    </message>
    <message>
        <source>Too large for the new risk</source>
        <translation>按新的风险设置手数过大</translation>
    </message>
    <message>
        <source>It is {0} in New York, outside every allowed window.</source>
        <translation>纽约时间 {0}，不在任何允许的窗口内。</translation>
    </message>
    <message>
        <source>It is {0} in New York, in the {1} kill zone, which is not allowed.</source>
        <translation>纽约时间 {0}，处于{1}猎杀时段，该时段未获允许。</translation>
    </message>
    <message>
        <source>Price reached its target, {0}, first.</source>
        <translation>价格先到达了其止盈 {0}。</translation>
    </message>
    <message>
        <source>The bias is bearish ({0:.2f}), and this is a buy.</source>
        <translation>偏向为看跌（{0:.2f}），而这是买入。</translation>
    </message>
    <message>
        <source>The news filter is on, and no calendar covers this time.</source>
        <translation>新闻过滤已开启，但没有日历覆盖此时间。</translation>
    </message>
    <message>
        <source>The bias is neutral: its confidence is {0:.2f}, and the threshold {1:g}.</source>
        <translation>偏向为中性：其置信度为 {0:.2f}，阈值为 {1:g}。</translation>
    </message>
    <message>
        <source>The reward is {0:.3f} times the risk, under min_rr {1:g}.</source>
        <translation>回报为风险的 {0:.3f} 倍，低于 min_rr {1:g}。</translation>
    </message>
    <message>
        <source>The reward is {0:.3f} times the risk, over max_rr {1:g}.</source>
        <translation>回报为风险的 {0:.3f} 倍，高于 max_rr {1:g}。</translation>
    </message>
    <message>
        <source>Entries stop for the day: equity fell {0:.2f}% under its opening, and the limit is {1:g}%.</source>
        <translation>当日停止入场：净值较当日开盘时下降了 {0:.2f}%，限额为 {1:g}%。</translation>
    </message>
    <message>
        <source>Its lot is {0:g}, and risk_per_trade now allows {1:g}.</source>
        <translation>其手数为 {0:g}，而 risk_per_trade 现在只允许 {1:g}。</translation>
    </message>
    <message>
        <source>The calendar covers only {0} to {1}. Outside that, the news filter blocked nothing.</source>
        <translation>日历仅覆盖 {0} 至 {1}。在此之外，新闻过滤未阻止任何入场。</translation>
    </message>
    <message>
        <source>The news filter is on, but there is no calendar, so it blocked nothing. --calendar gives one.</source>
        <translation>新闻过滤已开启，但没有日历，因此未阻止任何入场。可用 --calendar 提供日历。</translation>
    </message>
    <message>
        <source>The rulebook was changed during the run, from {0}.</source>
        <translation>规则手册在运行期间有更改，自 {0} 起生效。</translation>
    </message>
    <message>
        <source>Synthetic data: the demo market is made up, and says nothing about real results.</source>
        <translation>合成数据：演示市场是虚构的，不能说明任何真实结果。</translation>
    </message>
    <message>
        <source>Entries were paused from {0} to the end: equity fell {1:.2f}% under its peak, and risk.max_drawdown_pct is {2}. --no-drawdown-pause runs on past it.</source>
        <translation>自 {0} 起直至结束，入场一直暂停：净值较峰值下降了 {1:.2f}%，而 risk.max_drawdown_pct 为 {2}。使用 --no-drawdown-pause 可越过此限制继续运行。</translation>
    </message>
    <message>
        <source>The drawdown pause is off. It would have stopped entries from {0}, when equity was {1:.2f}% under its peak.</source>
        <translation>回撤暂停已关闭。否则自 {0} 起就会停止入场，当时净值较峰值低 {1:.2f}%。</translation>
    </message>
    <message>
        <source>Equity fell to {0} {1}. A broker would have closed the positions before that; no stop-out is simulated.</source>
        <translation>净值曾跌至 {0} {1}。经纪商会在此之前平掉持仓；这里不模拟强制平仓。</translation>
    </message>
    <message>
        <source>The data of {0} has no spread, so none was paid. Set one with --spread.</source>
        <translation>{0} 的数据没有点差，因此未支付点差。请用 --spread 设置。</translation>
    </message>
    <message>
        <source>The currencies of {0} are not known, so the news filter took {1} for it.</source>
        <translation>{0} 的货币未知，因此新闻过滤按 {1} 处理。</translation>
    </message>
    <message>
        <source>The playbook is written for {0}, but was run on {1}.</source>
        <translation>该剧本是为 {0} 编写的，却在 {1} 上运行。</translation>
    </message>
    <message>
        <source>The data of {0} ends on {1}, before the run does. A position still open then keeps its place and margin to the end; --to ends the run there.</source>
        <translation>{0} 的数据于 {1} 结束，早于运行结束。届时仍未平的持仓会一直占用名额和保证金直至结束；可用 --to 让运行在该处结束。</translation>
    </message>
    <message>
        <source>{0} of {1} trades paid no spread, which flatters the result. Set a floor with --min-spread.</source>
        <translation>{1} 笔交易中有 {0} 笔未支付点差，使结果偏于乐观。请用 --min-spread 设置下限。</translation>
    </message>
    <message>
        <source>Orders capped by risk.max_lot ({0}), which therefore risked less than their risk_pct: {1}.</source>
        <translation>受 risk.max_lot（{0}）限制、因而风险低于其 risk_pct 的订单：{1}。</translation>
    </message>
    <message>
        <source>Orders whose lot was cut down to risk.max_lot ({0}): {1}.</source>
        <translation>手数被缩减至 risk.max_lot（{0}）的订单：{1}。</translation>
    </message>
    <message>
        <source>Trades in which one bar reached both stop and target: {0}. Each was taken as stopped out; finer data would tell.</source>
        <translation>同一根K线同时触及止损和止盈的交易：{0}。均按止损处理；更小周期的数据才能分辨。</translation>
    </message>
    <message>
        <source>The hold rule {0} blocked an exit up to {1} evaluations in a row. Streaks that reached its warn_after: {2}; that expired it: {3}.</source>
        <translation>持有规则 {0} 最多连续 {1} 次评估阻止出场。连续阻止达到其 warn_after 的次数：{2}；导致其失效的次数：{3}。</translation>
    </message>
    <message>
        <source>{0}: {1} digits, a contract of {2}, days cut on the {3} clock.</source>
        <translation>{0}：{1} 位小数，合约规模 {2}，按 {3} 时钟划分交易日。</translation>
    </message>
    <message>
        <source>The spread is fixed at {0} points.</source>
        <translation>点差固定为 {0} 点。</translation>
    </message>
    <message>
        <source>The spread is each bar's own, and at least {0} points.</source>
        <translation>点差取各K线自身的值，且至少为 {0} 点。</translation>
    </message>
    <message>
        <source>The spread is each bar's own. MetaTrader exports a bar's smallest, so real trades pay more; --min-spread sets a floor.</source>
        <translation>点差取各K线自身的值。MetaTrader 导出的是K线内的最小点差，因此真实交易的成本更高；可用 --min-spread 设置下限。</translation>
    </message>
    <message>
        <source>Commission {0} a lot, slippage {1} points, swap {2} long and {3} short a lot, leverage {4}.</source>
        <translation>每手佣金 {0}，滑点 {1} 点，每手隔夜利息多头 {2}、空头 {3}，杠杆 {4}。</translation>
    </message>
    <message>
        <source>{0} converts the profits of {1}, but starts later, at {2}.</source>
        <translation>{0} 用于换算 {1} 的利润，但其开始时间较晚，为 {2}。</translation>
    </message>
    <message>
        <source>Start the run there with --from, or give a fixed rate with --quote-rate.</source>
        <translation>请用 --from 从该处开始运行，或用 --quote-rate 给出固定汇率。</translation>
    </message>
    <message>
        <source>Profits of {0} are converted from {1} to {2} at the latest Bid of {3}.</source>
        <translation>{0} 的利润按 {3} 的最新 Bid 从 {1} 换算为 {2}。</translation>
    </message>
    <message>
        <source>{0} makes its profit in {1}, and nothing converts that to the account's {2}.</source>
        <translation>{0} 的利润以 {1} 计，但没有汇率可将其换算为账户货币 {2}。</translation>
    </message>
    <message>
        <source>Give the worth of one {0} in {1} with --quote-rate, that pair's bars with --rate-data, or use --currency {0}.</source>
        <translation>请用 --quote-rate 给出 1 {0} 折合多少 {1}，或用 --rate-data 给出该货币对的K线，或使用 --currency {0}。</translation>
    </message>
    <message>
        <source>One --quote-rate cannot convert both {0} and {1}, whose quote currencies differ.</source>
        <translation>{0} 和 {1} 的计价货币不同，无法用一个 --quote-rate 同时换算。</translation>
    </message>
    <message>
        <source>Give each currency's bars with --rate-data instead.</source>
        <translation>请改用 --rate-data 给出每种货币的K线。</translation>
    </message>
    <message>
        <source>Profits of {0} are converted to {1} at a fixed rate of {2}.</source>
        <translation>{0} 的利润按固定汇率 {2} 换算为 {1}。</translation>
    </message>
    <message>
        <source>{0} is taken to be quoted in the account's {1}; if it is not, set --quote-rate.</source>
        <translation>假定 {0} 以账户货币 {1} 计价；如果不是，请设置 --quote-rate。</translation>
    </message>
    <message>
        <source>--quote-rate is not used: no symbol needs it on a {0} account.</source>
        <translation>未使用 --quote-rate：在 {0} 账户上没有品种需要它。</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>1月</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>2月</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>3月</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>4月</translation>
    </message>
    <message>
        <source>May</source>
        <translation>5月</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>6月</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>7月</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>8月</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>9月</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>10月</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>11月</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>12月</translation>
    </message>
    <message>
        <source>{0} would have been breached at {1}. At worst, at {2}, equity was {3} past it.</source>
        <translation>{0} 本会在 {1} 被突破。最严重时为 {2}，净值超出限额 {3}。</translation>
    </message>
    <message>
        <source>{0} was never reached. The least room to it was {1}, at {2}.</source>
        <translation>{0} 从未被触及。最小余量为 {1}，出现在 {2}。</translation>
    </message>
    <message>
        <source>The daily loss limit of {0}</source>
        <translation>每日亏损限额 {0}</translation>
    </message>
    <message>
        <source>The trailing loss limit of {0}</source>
        <translation>追踪亏损限额 {0}</translation>
    </message>
    <message>
        <source>The total loss limit of {0}</source>
        <translation>总亏损限额 {0}</translation>
    </message>
    <message>
        <source>Loss limits stopped nothing. They were measured at each bar's worst price, with days that start at {0:02}:{1:02} {2}.</source>
        <translation>亏损限额未阻止任何操作。它们按每根K线的最不利价格衡量，每日从 {0:02}:{1:02} {2} 开始。</translation>
    </message>
    <message>
        <source>{0} is run on {1} bars, not its own {2}: symbols on one account share the slowest base timeframe.</source>
        <translation>{0} 以 {1} K线运行，而非其自身的 {2}：同一账户上的品种共用最大的基础周期。</translation>
    </message>
    <message>
        <source>The {0} bar of {1} at {2} opens inside a bar of {3}, so one would see the other's future.</source>
        <translation>{1} 在 {2} 的 {0} K线开盘于 {3} 的某根K线之内，因此一方会看到另一方的未来。</translation>
    </message>
    <message>
        <source>Use data on one feed clock, or finer bars.</source>
        <translation>请使用同一行情时钟的数据，或更小周期的K线。</translation>
    </message>
    <message>
        <source>The rates of {0} end on {1}; later profits are converted at the last one.</source>
        <translation>{0} 的汇率于 {1} 结束；之后的利润按最后的汇率换算。</translation>
    </message>
    <message>
        <source>A slippage of {0} points is more than the price of {1}.</source>
        <translation>{0} 点的滑点超过了 {1} 的价格。</translation>
    </message>
    <message>
        <source>Give --slippage in points: one is {0}.</source>
        <translation>请以点为单位给出 --slippage：一点为 {0}。</translation>
    </message>
    <message>
        <source>The contract size of {0} is not known, and every profit depends on it.</source>
        <translation>{0} 的合约规模未知，而所有利润都取决于它。</translation>
    </message>
    <message>
        <source>State it with --contract-size, from the symbol's specification in MetaTrader, or name another symbol with --symbol.</source>
        <translation>请根据 MetaTrader 中的品种规格用 --contract-size 指定，或用 --symbol 指定其他品种。</translation>
    </message>
    <message>
        <source>{0} has no bars in the period asked for.</source>
        <translation>{0} 在所请求的时间段内没有K线。</translation>
    </message>
    <message>
        <source>Use other data.</source>
        <translation>请使用其他数据。</translation>
    </message>
    <message>
        <source>Its bars run from {0} to {1}; set --from and --to within that.</source>
        <translation>其K线范围为 {0} 至 {1}；请将 --from 和 --to 设在此范围内。</translation>
    </message>
    <message>
        <source>{0} is out of range.</source>
        <translation>{0} 超出范围。</translation>
    </message>
    <message>
        <source>Give --currency as three letters, such as USD.</source>
        <translation>请用三个字母给出 --currency，例如 USD。</translation>
    </message>
    <message>
        <source>The period ends at or before its start.</source>
        <translation>时间段的结束时间不晚于开始时间。</translation>
    </message>
    <message>
        <source>Set --to later than --from; its end is exclusive.</source>
        <translation>请将 --to 设得晚于 --from；结束时间不包含在内。</translation>
    </message>
    <message>
        <source>The order or position has already changed.</source>
        <translation>订单或持仓已发生变化。</translation>
    </message>
    <message>
        <source>Take profit</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>Stop loss</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>Manual close</source>
        <translation>手动平仓</translation>
    </message>
    <message>
        <source>Exit signal</source>
        <translation>出场信号</translation>
    </message>
    <message>
        <source>Structure reversal</source>
        <translation>结构反转</translation>
    </message>
    <message>
        <source>Kill switch</source>
        <translation>紧急停止</translation>
    </message>
    <message>
        <source>End of data</source>
        <translation>数据结束</translation>
    </message>
    <message>
        <source>Account guard</source>
        <translation>账户保护</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>多头</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>空头</translation>
    </message>
    <message>
        <source>Asian</source>
        <translation>亚洲</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠时段</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>周一</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>周二</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>周三</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>周四</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>周五</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>周六</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>周日</translation>
    </message>
    <message>
        <source>Kill switch on</source>
        <translation>紧急停止已开启</translation>
    </message>
    <message>
        <source>Circuit breaker tripped</source>
        <translation>已触发熔断</translation>
    </message>
    <message>
        <source>Paused by drawdown</source>
        <translation>因回撤暂停</translation>
    </message>
    <message>
        <source>Already in a position</source>
        <translation>已有持仓</translation>
    </message>
    <message>
        <source>Too many open positions</source>
        <translation>持仓过多</translation>
    </message>
    <message>
        <source>Daily trade limit reached</source>
        <translation>已达每日交易次数上限</translation>
    </message>
    <message>
        <source>Lot under the minimum</source>
        <translation>手数低于最小值</translation>
    </message>
    <message>
        <source>Not enough margin</source>
        <translation>保证金不足</translation>
    </message>
    <message>
        <source>Order price already reached</source>
        <translation>已到达订单价格</translation>
    </message>
    <message>
        <source>Stop or target on the wrong side</source>
        <translation>止损或止盈位于错误一侧</translation>
    </message>
    <message>
        <source>Not armed</source>
        <translation>未启用</translation>
    </message>
    <message>
        <source>State could not be stored</source>
        <translation>无法保存状态</translation>
    </message>
    <message>
        <source>Bar came too late</source>
        <translation>K线到达太迟</translation>
    </message>
    <message>
        <source>Terminal not ready</source>
        <translation>终端未就绪</translation>
    </message>
    <message>
        <source>Stopped by the account guard</source>
        <translation>被账户保护阻止</translation>
    </message>
    <message>
        <source>The circuit breaker tripped {0:.0f} minutes before, and cools down for {1:.0f}.</source>
        <translation>熔断于 {0:.0f} 分钟前触发，冷却时间为 {1:.0f} 分钟。</translation>
    </message>
    <message>
        <source>Entries are paused: equity fell {0:.2f}% under its peak, and the limit is {1}%.</source>
        <translation>入场已暂停：净值较峰值下降了 {0:.2f}%，限额为 {1}%。</translation>
    </message>
    <message>
        <source>Open positions: {0}, of at most {1}.</source>
        <translation>持仓数：{0}，上限 {1}。</translation>
    </message>
    <message>
        <source>Entries this day: {0}, of at most {1}.</source>
        <translation>当日入场次数：{0}，上限 {1}。</translation>
    </message>
    <message>
        <source>The lot is {0}, under the minimum of {1}.</source>
        <translation>手数为 {0}，低于最小值 {1}。</translation>
    </message>
    <message>
        <source>An order of this kind cannot wait at {0} with the market at {1}.</source>
        <translation>市价为 {1} 时，此类订单不能挂在 {0}。</translation>
    </message>
    <message>
        <source>A stop or target at {0} is not valid with the price at {1}.</source>
        <translation>价格为 {1} 时，位于 {0} 的止损或止盈无效。</translation>
    </message>
    <message>
        <source>Its stop would lose {0}, and the account guard has room for less than {1}.</source>
        <translation>其止损将亏损 {0}，而账户保护的剩余额度不足 {1}。</translation>
    </message>
    <message>
        <source>The account guard takes no entry without a stop.</source>
        <translation>账户保护不接受没有止损的入场。</translation>
    </message>
    <message>
        <source>The account guard has no room left for an entry.</source>
        <translation>账户保护已没有可供入场的额度。</translation>
    </message>
    <message>
        <source>{0} d {1} h</source>
        <translation>{0} 天 {1} 小时</translation>
    </message>
    <message>
        <source>{0} h {1} min</source>
        <translation>{0} 小时 {1} 分钟</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0} 分钟</translation>
    </message>
    <message>
        <source>Another program has been holding the workspace's database for too long.</source>
        <translation>另一个程序占用工作区数据库的时间过长。</translation>
    </message>
    <message>
        <source>Close that program, or let it finish, and try again.</source>
        <translation>请关闭该程序或等它完成，然后重试。</translation>
    </message>
    <message>
        <source>The workspace's database could not be opened.</source>
        <translation>无法打开工作区数据库。</translation>
    </message>
    <message>
        <source>Check that you may read and write the file and its folder.</source>
        <translation>请确认您有该文件及其文件夹的读写权限。</translation>
    </message>
    <message>
        <source>The workspace's database could not be used: {0}.</source>
        <translation>无法使用工作区数据库：{0}。</translation>
    </message>
    <message>
        <source>If another program has changed it, put a backup in its place.</source>
        <translation>如果它被其他程序改动过，请用备份替换。</translation>
    </message>
    <message>
        <source>The workspace's database is damaged or cut short. It has been left as it is.</source>
        <translation>工作区数据库已损坏或不完整。已保持原样。</translation>
    </message>
    <message>
        <source>Put a backup in its place, or move it away to start a new one; the files in the runs folder can then be added to the journal again.</source>
        <translation>请用备份替换，或将其移走以新建数据库；之后可将 runs 文件夹中的文件重新添加到交易日志。</translation>
    </message>
    <message>
        <source>This file is not a Glassbox database, or its start is damaged. It has been left as it is.</source>
        <translation>此文件不是 Glassbox 数据库，或其开头已损坏。已保持原样。</translation>
    </message>
    <message>
        <source>Move it away, or choose another workspace folder.</source>
        <translation>请将其移走，或选择其他工作区文件夹。</translation>
    </message>
    <message>
        <source>The disk is full or has failed. What was saved before is kept.</source>
        <translation>磁盘已满或出现故障。此前保存的内容仍在。</translation>
    </message>
    <message>
        <source>Make room on it and try again.</source>
        <translation>请释放磁盘空间后重试。</translation>
    </message>
    <message>
        <source>The workspace cannot be written to.</source>
        <translation>无法写入工作区。</translation>
    </message>
    <message>
        <source>Allow writing to its folder and files, or choose another workspace folder.</source>
        <translation>请允许写入其文件夹和文件，或选择其他工作区文件夹。</translation>
    </message>
    <message>
        <source>Qt's SQLite driver is not installed.</source>
        <translation>未安装 Qt 的 SQLite 驱动。</translation>
    </message>
    <message>
        <source>Install it; on Debian and Ubuntu it is the package libqt6sql6-sqlite.</source>
        <translation>请安装；在 Debian 和 Ubuntu 上，软件包为 libqt6sql6-sqlite。</translation>
    </message>
    <message>
        <source>The workspace is from a newer Glassbox: its format is {0}, and this one knows up to {1}. It has been left as it is.</source>
        <translation>该工作区来自较新的 Glassbox：其格式为 {0}，而此版本最高支持 {1}。已保持原样。</translation>
    </message>
    <message>
        <source>Update Glassbox, or choose another workspace folder.</source>
        <translation>请更新 Glassbox，或选择其他工作区文件夹。</translation>
    </message>
    <message>
        <source>This file holds the last changes to a database that is no longer here.</source>
        <translation>此文件保存着某个数据库的最后更改，而该数据库已不在此处。</translation>
    </message>
    <message>
        <source>Put the database back, or move this file to where the database is now.</source>
        <translation>请将数据库放回，或将此文件移到数据库现在的位置。</translation>
    </message>
    <message>
        <source>The workspace is not a folder.</source>
        <translation>该工作区不是文件夹。</translation>
    </message>
    <message>
        <source>Name a folder, or one that is yet to be made.</source>
        <translation>请指定一个现有的或待创建的文件夹。</translation>
    </message>
    <message>
        <source>The trade is no longer in the journal: its run has been deleted.</source>
        <translation>该交易已不在交易日志中：其所属运行已被删除。</translation>
    </message>
    <message>
        <source>Refresh the journal.</source>
        <translation>请刷新交易日志。</translation>
    </message>
    <message>
        <source>GLASSBOX_AI_PROVIDER is {0}.</source>
        <translation>GLASSBOX_AI_PROVIDER 为 {0}。</translation>
    </message>
    <message>
        <source>Set it to anthropic or openai.</source>
        <translation>请将其设为 anthropic 或 openai。</translation>
    </message>
    <message>
        <source>No API key is set.</source>
        <translation>未设置 API 密钥。</translation>
    </message>
    <message>
        <source>Get one at platform.claude.com and enter it in the AI settings or as ANTHROPIC_API_KEY, or choose an OpenAI-compatible server, such as Ollama, which needs none.</source>
        <translation>请在 platform.claude.com 获取，并填入 AI 设置或设为 ANTHROPIC_API_KEY；也可选择兼容 OpenAI 的服务器，例如无需密钥的 Ollama。</translation>
    </message>
    <message>
        <source>The OpenAI-compatible server has no address.</source>
        <translation>兼容 OpenAI 的服务器没有地址。</translation>
    </message>
    <message>
        <source>Enter it in the AI settings or as GLASSBOX_AI_URL, such as http://localhost:11434/v1.</source>
        <translation>请填入 AI 设置或设为 GLASSBOX_AI_URL，例如 http://localhost:11434/v1。</translation>
    </message>
    <message>
        <source>Describe a strategy, or say what to look into.</source>
        <translation>请描述一个策略，或说明要研究什么。</translation>
    </message>
    <message>
        <source>The playbook is not JSON, so a change to it could not be checked.</source>
        <translation>该剧本不是 JSON，因此无法检查对它的更改。</translation>
    </message>
    <message>
        <source>Mend its syntax first.</source>
        <translation>请先修正其语法。</translation>
    </message>
    <message>
        <source>Check its path.</source>
        <translation>请检查其路径。</translation>
    </message>
    <message>
        <source>The reply has no &lt;playbook_update&gt;.</source>
        <translation>回复中没有 &lt;playbook_update&gt;。</translation>
    </message>
    <message>
        <source>The reply's playbook cannot be used, so nothing was changed.</source>
        <translation>回复中的剧本无法使用，因此未做任何更改。</translation>
    </message>
    <message>
        <source>Ask for these to be mended:
{0}</source>
        <translation>请要求修正以下问题：
{0}</translation>
    </message>
    <message>
        <source>Preparing the prompt…</source>
        <translation>正在准备提示词…</translation>
    </message>
    <message>
        <source>Asking {0}…</source>
        <translation>正在询问 {0}…</translation>
    </message>
    <message>
        <source>Its playbook has errors. Asking for repair {0} of {1}…</source>
        <translation>其剧本有错误。正在请求第 {0}/{1} 次修复…</translation>
    </message>
    <message>
        <source>Testing the proposal…</source>
        <translation>正在测试提议…</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>回复为空。</translation>
    </message>
    <message>
        <source>Copy the whole of the other chat's answer.</source>
        <translation>请完整复制另一个聊天中的回答。</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>已粘贴</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>{0} · tokens in: {1}, out: {2} · {3:.1f} s</source>
        <translation>{0} · 输入 token：{1}，输出：{2} · {3:.1f} 秒</translation>
    </message>
    <message>
        <source>It is armed on a REAL account.</source>
        <translation>它已在【真实】账户上启用。</translation>
    </message>
    <message>
        <source>It is armed on an account that may be real.</source>
        <translation>它已在一个可能是真实账户的账户上启用。</translation>
    </message>
    <message>
        <source>The armed version is not the one that this proposal changed, so other differences would take over with it.</source>
        <translation>已启用的版本不是此提议所修改的版本，因此其他差异也会随之生效。</translation>
    </message>
    <message>
        <source>The live engine stopped before it took the new version.</source>
        <translation>实盘引擎在接收新版本之前已停止。</translation>
    </message>
    <message>
        <source>Arm it again.</source>
        <translation>请重新启用。</translation>
    </message>
    <message>
        <source>That question tells of the period that is now withheld from the model.</source>
        <translation>该问题涉及现已对模型保密的留出时段。</translation>
    </message>
    <message>
        <source>Ask it afresh, or choose the data that it was first asked on.</source>
        <translation>请重新提问，或选择最初提问时所用的数据。</translation>
    </message>
    <message>
        <source>to {0}</source>
        <translation>转到 {0}</translation>
    </message>
    <message>
        <source>in one order</source>
        <translation>一种顺序</translation>
    </message>
    <message>
        <source>in another</source>
        <translation>另一种顺序</translation>
    </message>
    <message>
        <source>That prompt is not stored.</source>
        <translation>该提示词未保存。</translation>
    </message>
    <message>
        <source>The chat may have been cleared in another window.</source>
        <translation>聊天可能已在另一个窗口中被清空。</translation>
    </message>
    <message>
        <source>Not tested. {0}</source>
        <translation>未测试。{0}</translation>
    </message>
    <message>
        <source>No difference: the results are the same on both periods.</source>
        <translation>没有差异：两个时段上的结果均未改变。</translation>
    </message>
    <message>
        <source>Too few trades to tell: {0} on the seen period and {1} on the withheld one, where {2} in each are the least that mean anything.</source>
        <translation>交易太少，无法判断：可见时段 {0} 笔，留出时段 {1} 笔，而每个时段至少要有 {2} 笔才有意义。</translation>
    </message>
    <message>
        <source>No gain on the seen period ({0}). On the withheld one it comes to {1}.</source>
        <translation>可见时段上没有改善（{0}）。留出时段上为 {1}。</translation>
    </message>
    <message>
        <source>The gain does not carry over: {0} on the seen period, but {1} on the withheld one. It may only fit the past.</source>
        <translation>改善未能延续：可见时段为 {0}，但留出时段为 {1}。它可能只是拟合了过去。</translation>
    </message>
    <message>
        <source>The gain carries over: {0} on the seen period and {1} on the withheld one. That is one test, not a promise.</source>
        <translation>改善得以延续：可见时段为 {0}，留出时段为 {1}。这只是一次测试，并非保证。</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} 至 {1}</translation>
    </message>
    <message>
        <source>It still loses money there.</source>
        <translation>它在该时段仍然亏损。</translation>
    </message>
    <message>
        <source>These prices are synthetic, so this says nothing of a real market.</source>
        <translation>这些价格是合成的，因此不能说明真实市场的情况。</translation>
    </message>
    <message>
        <source>Drawdown</source>
        <translation>回撤</translation>
    </message>
    <message>
        <source>Largest loss</source>
        <translation>最大亏损</translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation>{1} 中的 {0}</translation>
    </message>
    <message>
        <source>risk.{0} is loosened from {1} to {2}.</source>
        <translation>risk.{0} 从 {1} 放宽到 {2}。</translation>
    </message>
    <message>
        <source>The id changes from {0} to {1}.</source>
        <translation>ID 从 {0} 改为 {1}。</translation>
    </message>
    <message>
        <source>The symbols change from {0} to {1}.</source>
        <translation>品种从 {0} 改为 {1}。</translation>
    </message>
    <message>
        <source>The autonomy changes from {0} to {1}.</source>
        <translation>自主级别从 {0} 改为 {1}。</translation>
    </message>
    <message>
        <source>The phase {0} is added.</source>
        <translation>新增了阶段 {0}。</translation>
    </message>
    <message>
        <source>The phase {0} is removed.</source>
        <translation>删除了阶段 {0}。</translation>
    </message>
    <message>
        <source>There is a new direction: a {0}, of {1}.</source>
        <translation>出现了新的方向：{0}，仓位为 {1}。</translation>
    </message>
    <message>
        <source>The {0} may get larger: what {1} depends on changes.</source>
        <translation>{0} 的仓位可能变大：{1} 所依赖的内容有变化。</translation>
    </message>
    <message>
        <source>The {0} may get larger: {1} becomes {2}.</source>
        <translation>{0} 的仓位可能变大：{1} 变为 {2}。</translation>
    </message>
    <message>
        <source>The {0} is left without a stop that follows the market.</source>
        <translation>{0} 将不再有跟随市场的止损。</translation>
    </message>
    <message>
        <source>The phase {0} no longer sets a stop.</source>
        <translation>阶段 {0} 不再设置止损。</translation>
    </message>
    <message>
        <source>From the chat: {0}</source>
        <translation>来自聊天：{0}</translation>
    </message>
    <message>
        <source>From the chat: {0} changes</source>
        <translation>来自聊天：{0} 处更改</translation>
    </message>
    <message>
        <source>There was no price data to test it on.</source>
        <translation>没有可用于测试的价格数据。</translation>
    </message>
    <message>
        <source>The playbook has changed since this was proposed, so nothing was overwritten.</source>
        <translation>剧本在此提议提出后已有更改，因此未覆盖任何内容。</translation>
    </message>
    <message>
        <source>Ask again, for a proposal on its present text.</source>
        <translation>请重新提问，以获得基于当前文本的提议。</translation>
    </message>
    <message>
        <source>Accept these in the chat panel or with --accept-guarded, or ask for one without them.</source>
        <translation>请在聊天面板中或用 --accept-guarded 接受这些更改，或要求一个不含这些更改的提议。</translation>
    </message>
    <message>
        <source>Built in the chat</source>
        <translation>在聊天中构建</translation>
    </message>
    <message>
        <source>Before the chat's change</source>
        <translation>聊天更改之前</translation>
    </message>
    <message>
        <source>This playbook is not in the library.</source>
        <translation>此剧本不在库中。</translation>
    </message>
    <message>
        <source>Open it in Design, and ask there.</source>
        <translation>请在“设计”中打开它，并在那里提问。</translation>
    </message>
    <message>
        <source>This trade's rules cannot be worked out, as its run does not reproduce.</source>
        <translation>此交易所属的运行无法复现，因此无法推算其规则。</translation>
    </message>
    <message>
        <source>Run the playbook again, and ask about a trade of that run.</source>
        <translation>请重新运行剧本，并就该次运行中的交易提问。</translation>
    </message>
    <message>
        <source>The period has too few bars to withhold a part of it.</source>
        <translation>该时间段的K线太少，无法留出一部分。</translation>
    </message>
    <message>
        <source>Choose more data, or a longer period.</source>
        <translation>请选择更多数据，或更长的时间段。</translation>
    </message>
    <message>
        <source>This trade is in the period that is withheld from the model ({0}).</source>
        <translation>此交易位于对模型保密的留出时段（{0}）内。</translation>
    </message>
    <message>
        <source>Ask about an earlier one, or allow the withheld period to start after it.</source>
        <translation>请询问更早的交易，或允许留出时段在此交易之后开始。</translation>
    </message>
    <message>
        <source>The &lt;playbook_update&gt; tag is not closed.</source>
        <translation>&lt;playbook_update&gt; 标签未闭合。</translation>
    </message>
    <message>
        <source>The reply has more than one &lt;playbook_update&gt;.</source>
        <translation>回复中有多个 &lt;playbook_update&gt;。</translation>
    </message>
    <message>
        <source>{0} names no symbol, and is taken to be the playbook's {1}; --symbol sets another.</source>
        <translation>{0} 未指明品种，因此视为剧本的 {1}；可用 --symbol 指定其他品种。</translation>
    </message>
    <message>
        <source>{0} is read as {1}, though its name says {2}.</source>
        <translation>{0} 按 {1} 读取，尽管其名称显示为 {2}。</translation>
    </message>
    <message>
        <source>--digits cannot be {0}.</source>
        <translation>--digits 不能为 {0}。</translation>
    </message>
    <message>
        <source>Use a whole number from 0 to {0}.</source>
        <translation>请使用 0 至 {0} 的整数。</translation>
    </message>
    <message>
        <source>--contract-size cannot be {0}.</source>
        <translation>--contract-size 不能为 {0}。</translation>
    </message>
    <message>
        <source>Give the units in one lot, such as 100000.</source>
        <translation>请给出一手的单位数，例如 100000。</translation>
    </message>
    <message>
        <source>A setting is given for {0}, which is not among the data.</source>
        <translation>为 {0} 指定了设置，但数据中没有它。</translation>
    </message>
    <message>
        <source>One contract size is given for several symbols.</source>
        <translation>为多个品种只给出了一个合约规模。</translation>
    </message>
    <message>
        <source>Name the symbol, as in --contract-size {0}=100.</source>
        <translation>请指明品种，例如 --contract-size {0}=100。</translation>
    </message>
    <message>
        <source>The demo market has its own feed clock and digits.</source>
        <translation>演示市场有自己的行情时钟和小数位数。</translation>
    </message>
    <message>
        <source>Leave out --tz and --digits.</source>
        <translation>请去掉 --tz 和 --digits。</translation>
    </message>
    <message>
        <source>The demo market has no {0}.</source>
        <translation>演示市场没有 {0}。</translation>
    </message>
    <message>
        <source>Choose one of {0} with --symbol, or give a file with --data.</source>
        <translation>请用 --symbol 从 {0} 中选择一个，或用 --data 指定文件。</translation>
    </message>
    <message>
        <source>Both files and the demo market are chosen.</source>
        <translation>同时选择了文件和演示市场。</translation>
    </message>
    <message>
        <source>Give either a file with --data, or --demo.</source>
        <translation>请用 --data 指定文件，或使用 --demo，二者择一。</translation>
    </message>
    <message>
        <source>It is not known which currencies this file converts.</source>
        <translation>无法确定此文件换算的是哪两种货币。</translation>
    </message>
    <message>
        <source>Name the pair, as in --rate-data USDJPY=FILE.</source>
        <translation>请指明货币对，例如 --rate-data USDJPY=FILE。</translation>
    </message>
    <message>
        <source>This draft is from a newer Glassbox, so it is left as it is.</source>
        <translation>此草稿来自较新的 Glassbox，因此保持原样。</translation>
    </message>
    <message>
        <source>Update Glassbox to go on with it.</source>
        <translation>请更新 Glassbox 以继续编辑。</translation>
    </message>
    <message>
        <source>This draft cannot be read, so it is left as it is.</source>
        <translation>无法读取此草稿，因此保持原样。</translation>
    </message>
    <message>
        <source>Take what you need from it with a text editor, and delete it.</source>
        <translation>请用文本编辑器取出所需内容，然后将其删除。</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>{0} Left out, it is {1}.</source>
        <translation>{0}省略时为 {1}。</translation>
    </message>
    <message>
        <source>A rulebook: it trades by itself, or gates a playbook.</source>
        <translation>规则手册：可自行交易，也可为剧本提供风控。</translation>
    </message>
    <message>
        <source>The file could not be written: {0}.</source>
        <translation>无法写入文件：{0}。</translation>
    </message>
    <message>
        <source>Check that its folder exists and has room, and that no other program holds it open.</source>
        <translation>请确认其文件夹存在且空间充足，并且没有其他程序占用该文件。</translation>
    </message>
    <message>
        <source>This history file is damaged or cut short.</source>
        <translation>此历史数据文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>Delete the symbol's history, and import its files again.</source>
        <translation>请删除该品种的历史数据，然后重新导入其文件。</translation>
    </message>
    <message>
        <source>The file could not be read: {0}.</source>
        <translation>无法读取文件：{0}。</translation>
    </message>
    <message>
        <source>If this history was deleted, import it again or choose other data.</source>
        <translation>若此历史数据已被删除，请重新导入或选择其他数据。</translation>
    </message>
    <message>
        <source>This history was saved by a newer Glassbox, in format {0}; this one reads up to {1}.</source>
        <translation>此历史数据由较新的 Glassbox 保存，格式为 {0}；当前版本最高可读取 {1}。</translation>
    </message>
    <message>
        <source>Update Glassbox. The file was left as it is.</source>
        <translation>请更新 Glassbox。文件未作改动。</translation>
    </message>
    <message>
        <source>The history could not be written: {0}.</source>
        <translation>无法写入历史数据：{0}。</translation>
    </message>
    <message>
        <source>Check that the workspace has room, and that you may write to it.</source>
        <translation>请检查工作区是否有足够空间，以及您是否有写入权限。</translation>
    </message>
    <message>
        <source>Check that the workspace has room, that you may write to it, and that no other program holds the file open.</source>
        <translation>请检查工作区是否有足够空间、您是否有写入权限，以及是否有其他程序正在占用该文件。</translation>
    </message>
    <message>
        <source>Gaps, besides weekends and daily breaks</source>
        <translation>缺口（周末和每日休市除外）</translation>
    </message>
    <message>
        <source>Duplicates, left out</source>
        <translation>重复项，已略去</translation>
    </message>
    <message>
        <source>Times with two sets of values</source>
        <translation>有两组数值的时间</translation>
    </message>
    <message>
        <source>Rows out of order, put in place</source>
        <translation>乱序的行，已归位</translation>
    </message>
    <message>
        <source>Impossible prices</source>
        <translation>不可能的价格</translation>
    </message>
    <message>
        <source>Opens or closes outside their bar, kept</source>
        <translation>开盘价或收盘价超出K线范围，已保留</translation>
    </message>
    <message>
        <source>Spikes, kept</source>
        <translation>价格尖刺，已保留</translation>
    </message>
    <message>
        <source>Unreadable rows, left out</source>
        <translation>无法读取的行，已略去</translation>
    </message>
    <message>
        <source>Rows without prices, left out</source>
        <translation>无价格的行，已略去</translation>
    </message>
    <message>
        <source>Flat bars without volume, kept</source>
        <translation>无成交量的一字K线，已保留</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>{0} ticks</source>
        <translation>{0} 个 tick</translation>
    </message>
    <message>
        <source>{0} bars</source>
        <translation>{0} K线</translation>
    </message>
    <message>
        <source>{0}, as given</source>
        <translation>{0}，按指定</translation>
    </message>
    <message>
        <source>{0}, from the file</source>
        <translation>{0}，来自文件</translation>
    </message>
    <message>
        <source>{0}, the vendor's</source>
        <translation>{0}，按数据商</translation>
    </message>
    <message>
        <source>{0}, by the weekends</source>
        <translation>{0}，按周末推断</translation>
    </message>
    <message>
        <source>{0}, assumed</source>
        <translation>{0}，假定</translation>
    </message>
    <message>
        <source>These are {0} bars, but the history of {1} is in {2}.</source>
        <translation>这些是 {0} K线，但 {1} 的历史数据是 {2}。</translation>
    </message>
    <message>
        <source>Keep them apart, as with --symbol {0}.{1}, or delete that history first.</source>
        <translation>请分开存放（如用 --symbol {0}.{1}），或先删除该历史数据。</translation>
    </message>
    <message>
        <source>The history would have more bars than the limit of {0}.</source>
        <translation>历史数据的K线数将超过上限 {0}。</translation>
    </message>
    <message>
        <source>The bars fall between those that are stored for the same period.</source>
        <translation>这些K线落在同一时期已存储的K线之间。</translation>
    </message>
    <message>
        <source>Check --tz, or keep the two sources apart with another --symbol.</source>
        <translation>请检查 --tz，或用另一个 --symbol 将两个来源分开。</translation>
    </message>
    <message>
        <source>The history of {0} is on the clock {1}, but this file seems to be on {2}.</source>
        <translation>{0} 的历史数据使用时钟 {1}，但此文件似乎使用 {2}。</translation>
    </message>
    <message>
        <source>Give the file's clock with --tz.</source>
        <translation>请用 --tz 指定文件的时钟。</translation>
    </message>
    <message>
        <source>The file was read on the clock {0}. The history's days still start on {1}.</source>
        <translation>文件已按时钟 {0} 读取。历史数据的每日起点仍按 {1}。</translation>
    </message>
    <message>
        <source>The file has {0} digits and the history {1}. The more are kept, and spreads converted to keep their cost. If both are from one broker, give --digits.</source>
        <translation>文件有 {0} 位小数，历史数据有 {1} 位。将保留较多的位数，并换算点差以保持成本不变。若两者来自同一经纪商，请指定 --digits。</translation>
    </message>
    <message>
        <source>The file's last bar, at {0}, is unfinished; the stored one was kept.</source>
        <translation>文件的最后一根K线（{0}）尚未走完；已保留存储的那一根。</translation>
    </message>
    <message>
        <source>{0}: stored {1}; the file has {2}.</source>
        <translation>{0}：已存储 {1}；文件中为 {2}。</translation>
    </message>
    <message>
        <source>{0} has no contract size, which a backtest needs. Give --contract-size, or set it in the data manager.</source>
        <translation>{0} 缺少回测所需的合约规模。请指定 --contract-size，或在数据管理器中设置。</translation>
    </message>
    <message>
        <source>{0} new</source>
        <translation>新增 {0}</translation>
    </message>
    <message>
        <source>{0} stored already</source>
        <translation>已有 {0}</translation>
    </message>
    <message>
        <source>{0} completed</source>
        <translation>补全 {0}</translation>
    </message>
    <message>
        <source>{0} in conflict</source>
        <translation>冲突 {0}</translation>
    </message>
    <message>
        <source>Bars of {0}: {1}.</source>
        <translation>{0} 的K线：{1}。</translation>
    </message>
    <message>
        <source>Another program is changing the history.</source>
        <translation>另一个程序正在修改历史数据。</translation>
    </message>
    <message>
        <source>The history's folder cannot be written to.</source>
        <translation>无法写入历史数据文件夹。</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>请在其完成后重试。</translation>
    </message>
    <message>
        <source>The file's name does not tell its symbol.</source>
        <translation>无法从文件名判断品种。</translation>
    </message>
    <message>
        <source>Give it with --symbol.</source>
        <translation>请用 --symbol 指定。</translation>
    </message>
    <message>
        <source>Bars of {0} are stored with other values ({1} in all), so nothing was imported.</source>
        <translation>{0} 已存储的K线数值不同（共 {1} 根），因此未导入任何内容。</translation>
    </message>
    <message>
        <source>Give --on-conflict keep for the stored bars, or replace for the file's.</source>
        <translation>指定 --on-conflict keep 保留已存储的K线，或指定 replace 采用文件中的K线。</translation>
    </message>
    <message>
        <source>So many suggest another broker or a wrong --tz.</source>
        <translation>数量如此之多，可能是经纪商不同或 --tz 有误。</translation>
    </message>
    <message>
        <source>The contract size must be above zero.</source>
        <translation>合约规模必须大于零。</translation>
    </message>
    <message>
        <source>A pip must be from 0 to a million.</source>
        <translation>pip 必须在 0 到一百万之间。</translation>
    </message>
    <message>
        <source>The lot step must be above zero.</source>
        <translation>手数步长必须大于零。</translation>
    </message>
    <message>
        <source>The least lot must be at least one step.</source>
        <translation>最小手数不得小于一个步长。</translation>
    </message>
    <message>
        <source>The stops level must be from 0 to a billion points.</source>
        <translation>止损止盈最小距离必须在 0 到十亿点之间。</translation>
    </message>
    <message>
        <source>A currency is three capitals, such as USD.</source>
        <translation>货币为三个大写字母，如 USD。</translation>
    </message>
    <message>
        <source>The triple swap needs a day of the week.</source>
        <translation>三倍隔夜利息需要指定星期几。</translation>
    </message>
    <message>
        <source>There is no imported history of {0}.</source>
        <translation>没有已导入的 {0} 历史数据。</translation>
    </message>
    <message>
        <source>Check the workspace.</source>
        <translation>请检查工作区。</translation>
    </message>
    <message>
        <source>The feed clock of {0} was taken to be {1} when it was imported. If it is another, delete the history and import it with --tz.</source>
        <translation>导入时，{0} 的行情时钟被认定为 {1}。若并非如此，请删除该历史数据并用 --tz 重新导入。</translation>
    </message>
    <message>
        <source>The history of {0} has a hole of more than five days ({1} in all); the first is from {2} to {3}.</source>
        <translation>{0} 的历史数据有超过五天的空缺（共 {1} 处）；第一处从 {2} 到 {3}。</translation>
    </message>
    <message>
        <source>Part of the history of {0} has no spread, so those bars trade for free. Give --spread or --min-spread.</source>
        <translation>{0} 的部分历史数据没有点差，因此在这些K线上交易没有成本。请指定 --spread 或 --min-spread。</translation>
    </message>
    <message>
        <source>No price data is chosen, and none has been imported.</source>
        <translation>未选择价格数据，也未导入过任何数据。</translation>
    </message>
    <message>
        <source>Give a file with --data, or --demo.</source>
        <translation>请用 --data 指定文件，或使用 --demo。</translation>
    </message>
    <message>
        <source>More than one imported history could be meant: {0}.</source>
        <translation>可能指的是多份已导入的历史数据：{0}。</translation>
    </message>
    <message>
        <source>Choose one with --symbol.</source>
        <translation>请用 --symbol 选择一份。</translation>
    </message>
    <message>
        <source>There is no imported history of {0}, so it is not traded.</source>
        <translation>没有已导入的 {0} 历史数据，因此不交易该品种。</translation>
    </message>
    <message>
        <source>Imported history cannot be joined to another file of its symbol.</source>
        <translation>已导入的历史数据不能与同品种的其他文件拼接。</translation>
    </message>
    <message>
        <source>Import that file too.</source>
        <translation>请将该文件也导入。</translation>
    </message>
    <message>
        <source>How to read {0} was settled when it was imported.</source>
        <translation>{0} 的读取方式已在导入时确定。</translation>
    </message>
    <message>
        <source>Leave out --digits, --columns, --date-order, --stamps, --times and --bad-rows.</source>
        <translation>请去掉 --digits、--columns、--date-order、--stamps、--times 和 --bad-rows。</translation>
    </message>
    <message>
        <source>This is the imported history of {0}, not of {1}.</source>
        <translation>这是已导入的 {0} 历史数据，而非 {1} 的。</translation>
    </message>
    <message>
        <source>Leave out --symbol.</source>
        <translation>请去掉 --symbol。</translation>
    </message>
    <message>
        <source>Imported {0}</source>
        <translation>已导入 {0}</translation>
    </message>
    <message>
        <source>{0} was imported on the clock {1}, so --tz {2} does not move its bars; it only sets where days start.</source>
        <translation>{0} 是按时钟 {1} 导入的，因此 --tz {2} 不会移动其K线，只决定每日起点。</translation>
    </message>
    <message>
        <source>{0} · {1} to {2} UTC · {3} bars of {4} · starting with {5} {6}</source>
        <translation>{0} · {1} 至 {2} UTC · {3} 根 {4} K线 · 初始资金 {5} {6}</translation>
    </message>
    <message>
        <source>Glassbox backtest</source>
        <translation>Glassbox 回测</translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation>本次运行没有产生交易。</translation>
    </message>
    <message>
        <source>Warnings, listed below: {0}</source>
        <translation>警告（见下文）：{0}</translation>
    </message>
    <message>
        <source>Net profit, {0}</source>
        <translation>净利润，{0}</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>收益率</translation>
    </message>
    <message>
        <source>Entry (UTC)</source>
        <translation>入场（UTC）</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Exit (UTC)</source>
        <translation>出场（UTC）</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>盈亏</translation>
    </message>
    <message>
        <source>Trades left out here: {0}</source>
        <translation>此处略去的交易：{0}</translation>
    </message>
    <message>
        <source>The first and last {0} of {1} trades are listed. Every figure counts them all, and the CSV export has them all.</source>
        <translation>共 {1} 笔交易，仅列出最前和最后的 {0} 笔。各项统计均计入全部交易，导出的 CSV 也包含全部交易。</translation>
    </message>
    <message>
        <source>Changed from {0} UTC:</source>
        <translation>自 {0} UTC 起更改：</translation>
    </message>
    <message>
        <source>The rulebook</source>
        <translation>规则手册</translation>
    </message>
    <message>
        <source>{0}: backtest report</source>
        <translation>{0}：回测报告</translation>
    </message>
    <message>
        <source>Made by Glassbox {0}. A backtest is a simulation, and promises nothing about real trading. Times are UTC.</source>
        <translation>由 Glassbox {0} 生成。回测只是模拟，不对真实交易作任何保证。时间均为 UTC。</translation>
    </message>
    <message>
        <source>The circuit breaker trips after {0} losses in a row.</source>
        <translation>连续亏损 {0} 次后触发熔断。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限额</translation>
    </message>
    <message>
        <source>Largest lot {0}; trades a day {1}; open positions {2}; drawdown {3}%.</source>
        <translation>最大手数 {0}；每日交易数 {1}；持仓数 {2}；回撤 {3}%。</translation>
    </message>
    <message>
        <source>decides on {0}</source>
        <translation>按 {0} 决策</translation>
    </message>
    <message>
        <source>the first phase</source>
        <translation>起始阶段</translation>
    </message>
    <message>
        <source>then</source>
        <translation>则</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>转到 {0}</translation>
    </message>
    <message>
        <source>Manage once: {0}</source>
        <translation>管理一次：{0}</translation>
    </message>
    <message>
        <source>Manage: {0}</source>
        <translation>管理：{0}</translation>
    </message>
    <message>
        <source>Hold: {0}</source>
        <translation>持有：{0}</translation>
    </message>
    <message>
        <source>after {0} bars of {1}</source>
        <translation>{0} 根 {1} K线之后</translation>
    </message>
    <message>
        <source>when the trade has closed</source>
        <translation>交易平仓后</translation>
    </message>
    <message>
        <source>when</source>
        <translation>当</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>all of</source>
        <translation>全部满足</translation>
    </message>
    <message>
        <source>any of</source>
        <translation>任一满足</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>限价</translation>
    </message>
    <message>
        <source>stop order</source>
        <translation>止损挂单</translation>
    </message>
    <message>
        <source>stop loss</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>lot</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>risk %</source>
        <translation>风险 %</translation>
    </message>
    <message>
        <source>for {0} bars of {1}</source>
        <translation>有效期 {0} 根 {1} K线</translation>
    </message>
    <message>
        <source>log “{0}”</source>
        <translation>记录“{0}”</translation>
    </message>
    <message>
        <source>Close the trade</source>
        <translation>平仓</translation>
    </message>
    <message>
        <source>move the stop to</source>
        <translation>将止损移至</translation>
    </message>
    <message>
        <source>move the target to</source>
        <translation>将止盈移至</translation>
    </message>
    <message>
        <source>trail the stop by</source>
        <translation>追踪止损，距离</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>close {0}% of it</source>
        <translation>平仓 {0}%</translation>
    </message>
    <message>
        <source>The playbook's rules</source>
        <translation>剧本的规则</translation>
    </message>
    <message>
        <source>{0} ({1} R)</source>
        <translation>{0}（{1} R）</translation>
    </message>
    <message>
        <source>Each arrow is an entry: up for a buy, down for a sell, and filled for a win.</source>
        <translation>每个箭头代表一次入场：向上为买入，向下为卖出，实心为盈利。</translation>
    </message>
    <message>
        <source>Of {0} trades, the {1} with the largest profit or loss are marked.</source>
        <translation>在 {0} 笔交易中，标出了盈亏最大的 {1} 笔。</translation>
    </message>
    <message>
        <source>Price of {0}</source>
        <translation>{0} 的价格</translation>
    </message>
    <message>
        <source>Best trades</source>
        <translation>最佳交易</translation>
    </message>
    <message>
        <source>Worst trades</source>
        <translation>最差交易</translation>
    </message>
    <message>
        <source>The arrow is the entry and the dot the mean exit. The boxes reach to the first stop and target.</source>
        <translation>箭头为入场，圆点为平均出场。方框延伸至初始止损和止盈。</translation>
    </message>
    <message>
        <source>Results in {0}</source>
        <translation>结果（{0}）</translation>
    </message>
    <message>
        <source>Won, lost, even</source>
        <translation>盈、亏、平</translation>
    </message>
    <message>
        <source>Gross profit</source>
        <translation>总盈利</translation>
    </message>
    <message>
        <source>Gross loss</source>
        <translation>总亏损</translation>
    </message>
    <message>
        <source>Largest win</source>
        <translation>最大单笔盈利</translation>
    </message>
    <message>
        <source>Most losses in a row</source>
        <translation>最多连亏次数</translation>
    </message>
    <message>
        <source>Average time held</source>
        <translation>平均持仓时间</translation>
    </message>
    <message>
        <source>Costs, already counted</source>
        <translation>成本（已计入）</translation>
    </message>
    <message>
        <source>Slippage</source>
        <translation>滑点</translation>
    </message>
    <message>
        <source>Commission</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>Exits blocked</source>
        <translation>被阻止的出场</translation>
    </message>
    <message>
        <source>{0} of {1} ({2})</source>
        <translation>{0} / {1}（{2}）</translation>
    </message>
    <message>
        <source>True while in a position</source>
        <translation>持仓期间为真</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连续</translation>
    </message>
    <message>
        <source>Times expired</source>
        <translation>到期次数</translation>
    </message>
    <message>
        <source>Net profit with it</source>
        <translation>使用时的净利润</translation>
    </message>
    <message>
        <source>Net profit without it</source>
        <translation>不用时的净利润</translation>
    </message>
    <message>
        <source>Warnings about the playbook</source>
        <translation>关于剧本的警告</translation>
    </message>
    <message>
        <source>Warnings about the rulebook</source>
        <translation>关于规则手册的警告</translation>
    </message>
    <message>
        <source>Holding, over all rules</source>
        <translation>持有（所有规则合计）</translation>
    </message>
    <message>
        <source>By symbol</source>
        <translation>按品种</translation>
    </message>
    <message>
        <source>By entry phase</source>
        <translation>按入场阶段</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>按模型</translation>
    </message>
    <message>
        <source>By direction</source>
        <translation>按方向</translation>
    </message>
    <message>
        <source>By exit</source>
        <translation>按出场</translation>
    </message>
    <message>
        <source>By the session of the order</source>
        <translation>按下单时段</translation>
    </message>
    <message>
        <source>By session (UTC)</source>
        <translation>按时段（UTC）</translation>
    </message>
    <message>
        <source>By weekday (UTC)</source>
        <translation>按星期（UTC）</translation>
    </message>
    <message>
        <source>Monthly returns</source>
        <translation>月度收益率</translation>
    </message>
    <message>
        <source>R is measured from a trade's first stop, and no trade had one.</source>
        <translation>R 以交易的初始止损为基准，但所有交易都没有止损。</translation>
    </message>
    <message>
        <source>Trades around {0} R: {1}</source>
        <translation>约 {0} R 的交易：{1}</translation>
    </message>
    <message>
        <source>Trades by R multiple</source>
        <translation>交易的 R 倍数分布</translation>
    </message>
    <message>
        <source>Left out for having no stop: {0}.</source>
        <translation>因无止损而略去：{0}。</translation>
    </message>
    <message>
        <source>Equity in {0}</source>
        <translation>净值（{0}）</translation>
    </message>
    <message>
        <source>Drawdown from the peak</source>
        <translation>自峰值的回撤</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Returns by month and year</source>
        <translation>月度和年度收益率</translation>
    </message>
    <message>
        <source>The change in equity, open trades included, between the ends of months on the data's clock.</source>
        <translation>按数据的时钟，各月末之间的净值变化，含未平仓交易。</translation>
    </message>
    <message>
        <source>The connection's settings are from a newer Glassbox.</source>
        <translation>连接设置来自较新的 Glassbox。</translation>
    </message>
    <message>
        <source>Use that version.</source>
        <translation>请使用该版本。</translation>
    </message>
    <message>
        <source>Those are not two different ports.</source>
        <translation>这不是两个不同的端口。</translation>
    </message>
    <message>
        <source>Give each a number from 1 to 65535.</source>
        <translation>请为每个端口指定 1 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>A token has {0} to {1} characters.</source>
        <translation>令牌应有 {0} 到 {1} 个字符。</translation>
    </message>
    <message>
        <source>Have one made, or enter the Expert Advisor's.</source>
        <translation>请生成一个，或输入 EA 的令牌。</translation>
    </message>
    <message>
        <source>Go through the connection guide.</source>
        <translation>请完成连接向导。</translation>
    </message>
    <message>
        <source>There is no recorded day {0}.</source>
        <translation>没有 {0} 这一天的录制记录。</translation>
    </message>
    <message>
        <source>This is a recording of paper trading.</source>
        <translation>这是模拟交易的录制记录。</translation>
    </message>
    <message>
        <source>This is a recording of live trading, with the broker's own answers; those of a signal_only playbook are on paper.</source>
        <translation>这是实盘交易的录制记录，含经纪商本身的应答；signal_only 剧本的应答为模拟。</translation>
    </message>
    <message>
        <source>This is not the data folder of a MetaTrader 5 terminal, which holds MQL5.</source>
        <translation>这不是 MetaTrader 5 终端的数据文件夹（其中应有 MQL5）。</translation>
    </message>
    <message>
        <source>In MetaTrader, File &gt; Open Data Folder shows it.</source>
        <translation>在 MetaTrader 中，通过“文件 &gt; 打开数据文件夹”可找到它。</translation>
    </message>
    <message>
        <source>This is not a 64-bit Windows build of libzmq.</source>
        <translation>这不是 64 位 Windows 版的 libzmq。</translation>
    </message>
    <message>
        <source>Choose the DLL of an x64 release of libzmq 4.</source>
        <translation>请选择 libzmq 4 x64 版本的 DLL。</translation>
    </message>
    <message>
        <source>The kill switch's file could not be made.</source>
        <translation>无法创建紧急停止文件。</translation>
    </message>
    <message>
        <source>The kill switch's file could not be removed.</source>
        <translation>无法删除紧急停止文件。</translation>
    </message>
    <message>
        <source>Turn Algo Trading off in MetaTrader, and close the positions there.</source>
        <translation>请在 MetaTrader 中关闭算法交易，并在那里平仓。</translation>
    </message>
    <message>
        <source>Allow writing to its folder.</source>
        <translation>请允许写入其文件夹。</translation>
    </message>
    <message>
        <source>The kill switch is on, but nothing has been closed.</source>
        <translation>紧急停止已开启，但尚未平掉任何持仓。</translation>
    </message>
    <message>
        <source>Close the positions in MetaTrader.</source>
        <translation>请在 MetaTrader 中平仓。</translation>
    </message>
    <message>
        <source>Trades are being kept until the journal can take them.</source>
        <translation>交易已暂存，待交易日志可写入时再记入。</translation>
    </message>
    <message>
        <source>A live engine is already running in this workspace.</source>
        <translation>此工作区已有实盘引擎在运行。</translation>
    </message>
    <message>
        <source>Use that one, stop it, or choose another workspace folder.</source>
        <translation>请使用或停止该引擎，或选择其他工作区文件夹。</translation>
    </message>
    <message>
        <source>Allow writing to it, or choose another workspace folder.</source>
        <translation>请允许写入，或选择其他工作区文件夹。</translation>
    </message>
    <message>
        <source>{0} is not a sum to lose.</source>
        <translation>{0} 不是有效的亏损额。</translation>
    </message>
    <message>
        <source>Write it like 5000, with no commas, or like 5%.</source>
        <translation>请写成 5000（不带逗号）或 5% 的形式。</translation>
    </message>
    <message>
        <source>{0} is not a time of day.</source>
        <translation>{0} 不是有效的时刻。</translation>
    </message>
    <message>
        <source>Write it like 17:00.</source>
        <translation>请写成 17:00 的形式。</translation>
    </message>
    <message>
        <source>A total loss limit either trails or does not.</source>
        <translation>总亏损限额只能是追踪式或固定式之一。</translation>
    </message>
    <message>
        <source>Give only one of --total-loss and --trailing-loss.</source>
        <translation>--total-loss 和 --trailing-loss 只能指定一个。</translation>
    </message>
    <message>
        <source>The rulebook's changes are not in time order.</source>
        <translation>规则手册的更改未按时间排序。</translation>
    </message>
    <message>
        <source>This run cannot take new rules.</source>
        <translation>此运行无法采用新规则。</translation>
    </message>
    <message>
        <source>Run a backtest under the rulebook.</source>
        <translation>请按该规则手册运行回测。</translation>
    </message>
    <message>
        <source>The run has no tick left for the new rules.</source>
        <translation>此运行已没有可应用新规则的 tick。</translation>
    </message>
    <message>
        <source>Step back, or run it again.</source>
        <translation>请后退，或重新运行。</translation>
    </message>
    <message>
        <source>The demo market is synthetic: its results say nothing about a real one.</source>
        <translation>演示市场是合成的：其结果不能说明真实市场的任何情况。</translation>
    </message>
    <message>
        <source>This is not of the same sweep as {0}.</source>
        <translation>这与 {0} 不属于同一次参数扫描。</translation>
    </message>
    <message>
        <source>Run every shard with the same strategy, data, settings, --vary, --random and --seed, and the same version of Glassbox.</source>
        <translation>请用相同的策略、数据、设置、--vary、--random 和 --seed，以及同一版本的 Glassbox 运行每个分片。</translation>
    </message>
    <message>
        <source>These are not the columns of a sweep.</source>
        <translation>这些不是参数扫描的列。</translation>
    </message>
    <message>
        <source>Give the files as glassbox-cli sweep wrote them, with commas between cells.</source>
        <translation>请提供 glassbox-cli sweep 写出的原始文件，单元格之间以逗号分隔。</translation>
    </message>
    <message>
        <source>This row is cut short or was changed.</source>
        <translation>此行不完整或已被修改。</translation>
    </message>
    <message>
        <source>Copy the file again, or run its shard again.</source>
        <translation>请重新复制文件，或重新运行其分片。</translation>
    </message>
    <message>
        <source>Row {0} is repeated: {1} has it too.</source>
        <translation>第 {0} 行重复：{1} 中也有此行。</translation>
    </message>
    <message>
        <source>Give each shard once, all with the same N in --shard I/N.</source>
        <translation>每个分片只提供一次，且 --shard I/N 中的 N 须相同。</translation>
    </message>
    <message>
        <source>The files hold no rows.</source>
        <translation>文件中没有任何行。</translation>
    </message>
    <message>
        <source>Give every shard's file.</source>
        <translation>请提供每个分片的文件。</translation>
    </message>
    <message>
        <source>{0} of {1} rows are missing, from shard {2}.</source>
        <translation>{1} 行中缺少 {0} 行，属于分片 {2}。</translation>
    </message>
    <message>
        <source>{0} of {1} rows are missing: {2}.</source>
        <translation>{1} 行中缺少 {0} 行：{2}。</translation>
    </message>
    <message>
        <source>Run what is missing, and give every shard's file.</source>
        <translation>请运行缺少的部分，并提供每个分片的文件。</translation>
    </message>
    <message>
        <source>The finished rows could not be written: {0}.</source>
        <translation>无法写入已完成的行：{0}。</translation>
    </message>
    <message>
        <source>Check that its folder exists and has room, then run the same sweep again.</source>
        <translation>请确认其文件夹存在且空间充足，然后重新运行同一参数扫描。</translation>
    </message>
    <message>
        <source>This takes only whole numbers.</source>
        <translation>此项只接受整数。</translation>
    </message>
    <message>
        <source>Use a whole start and step.</source>
        <translation>起始值和步长请用整数。</translation>
    </message>
    <message>
        <source>rulebook {0}</source>
        <translation>规则手册 {0}</translation>
    </message>
    <message>
        <source>rulebook, from {0}, {1}</source>
        <translation>规则手册，自 {0} 起，{1}</translation>
    </message>
    <message>
        <source>calendar: the events differ</source>
        <translation>日历：事件不同</translation>
    </message>
    <message>
        <source>playbook {0}</source>
        <translation>剧本 {0}</translation>
    </message>
    <message>
        <source>setting {0}</source>
        <translation>设置 {0}</translation>
    </message>
    <message>
        <source>data: the bars of {0} first differ at {1}</source>
        <translation>数据：{0} 的K线在 {1} 首次出现差异</translation>
    </message>
    <message>
        <source>{0} is outside the run.</source>
        <translation>{0} 不在此运行的范围内。</translation>
    </message>
    <message>
        <source>Its ticks go from {0} to {1}.</source>
        <translation>其 tick 从 {0} 到 {1}。</translation>
    </message>
    <message>
        <source>Check its name, and that you may read it.</source>
        <translation>请检查其名称，以及您是否有读取权限。</translation>
    </message>
    <message>
        <source>This is not a Glassbox run file.</source>
        <translation>这不是 Glassbox 运行文件。</translation>
    </message>
    <message>
        <source>Use a .gbrun that Review or backtest --save has written.</source>
        <translation>请使用由“复盘”或 backtest --save 写出的 .gbrun 文件。</translation>
    </message>
    <message>
        <source>This run was saved by a newer Glassbox, in format {0}; this one reads up to {1}.</source>
        <translation>此运行由较新的 Glassbox 保存，格式为 {0}；当前版本最高可读取 {1}。</translation>
    </message>
    <message>
        <source>This run file is damaged or cut short.</source>
        <translation>此运行文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>Get another copy of it, or run the backtest again. The file was left as it is.</source>
        <translation>请另取一份副本，或重新运行回测。文件未作改动。</translation>
    </message>
    <message>
        <source>The run has no tick in the range asked for the log.</source>
        <translation>在为日志指定的范围内，此运行没有 tick。</translation>
    </message>
    <message>
        <source>Its ticks go from {0} to {1}, and a range's end is exclusive.</source>
        <translation>其 tick 从 {0} 到 {1}，且范围不含终点。</translation>
    </message>
    <message>
        <source>This run no longer reproduces, so it cannot be saved afresh.</source>
        <translation>此运行已无法复现，因此不能重新保存。</translation>
    </message>
    <message>
        <source>Copy its file instead.</source>
        <translation>请改为复制其文件。</translation>
    </message>
    <message>
        <source>This run no longer reproduces: it was saved by Glassbox {0}, and this engine ({1}) decides differently. Its stored trades, events and report are shown, without the rules' values.</source>
        <translation>此运行已无法复现：它由 Glassbox {0} 保存，而当前引擎（{1}）的决策不同。现显示其存储的交易、事件和报告，不含规则的数值。</translation>
    </message>
    <message>
        <source>The playbook in this run cannot be read here.</source>
        <translation>此处无法读取此运行中的剧本。</translation>
    </message>
    <message>
        <source>The rulebook in this run cannot be read here.</source>
        <translation>此处无法读取此运行中的规则手册。</translation>
    </message>
    <message>
        <source>It was saved by Glassbox {0}; try that version.</source>
        <translation>它由 Glassbox {0} 保存；请尝试该版本。</translation>
    </message>
    <message>
        <source>Another program is writing to this run.</source>
        <translation>另一个程序正在写入此运行。</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>The file holds another run than when it was opened.</source>
        <translation>文件中的运行已不是打开时的那一个。</translation>
    </message>
    <message>
        <source>Save this run to a file of its own.</source>
        <translation>请将此运行另存为单独的文件。</translation>
    </message>
    <message>
        <source>The system's keychain cannot be used ({0}).</source>
        <translation>无法使用系统钥匙串（{0}）。</translation>
    </message>
    <message>
        <source>Unlock it, or install GNOME Keyring or KWallet.</source>
        <translation>请将其解锁，或安装 GNOME Keyring 或 KWallet。</translation>
    </message>
    <message>
        <source>A drawing has a point without a price.</source>
        <translation>某个绘图有一个点缺少价格。</translation>
    </message>
    <message>
        <source>Delete it and draw it again.</source>
        <translation>请删除后重新绘制。</translation>
    </message>
    <message>
        <source>The CSV would replace a run or the workspace's database.</source>
        <translation>该 CSV 会覆盖某个运行或工作区的数据库。</translation>
    </message>
    <message>
        <source>Another run has been saved over this run's file.</source>
        <translation>此运行的文件已被另一个运行覆盖。</translation>
    </message>
    <message>
        <source>If you move this file away, keeping the run writes it anew.</source>
        <translation>若将此文件移走，保留该运行时会重新写入。</translation>
    </message>
    <message>
        <source>The run was deleted while it was being kept.</source>
        <translation>该运行在保留过程中被删除。</translation>
    </message>
    <message>
        <source>Keep it again.</source>
        <translation>请重新保留。</translation>
    </message>
    <message>
        <source>This run cannot be journalled: this version of Glassbox does not reproduce it.</source>
        <translation>此运行无法记入交易日志：当前版本的 Glassbox 无法复现它。</translation>
    </message>
    <message>
        <source>Run its playbook again, and keep the new run.</source>
        <translation>请重新运行其剧本，并保留新的运行。</translation>
    </message>
    <message>
        <source>The run has left the journal, but its file could not be deleted: {0}.</source>
        <translation>该运行已从交易日志移除，但无法删除其文件：{0}。</translation>
    </message>
    <message>
        <source>Delete it yourself.</source>
        <translation>请手动删除。</translation>
    </message>
    <message>
        <source>The playbook is no longer in the library.</source>
        <translation>该剧本已不在库中。</translation>
    </message>
    <message>
        <source>Save it as a new one, or choose another.</source>
        <translation>请另存为新剧本，或选择其他剧本。</translation>
    </message>
    <message>
        <source>Recorded with a kept run</source>
        <translation>随保留的运行一同记录</translation>
    </message>
    <message>
        <source>The playbook has no version {0}.</source>
        <translation>该剧本没有版本 {0}。</translation>
    </message>
    <message>
        <source>Choose one from its list of versions.</source>
        <translation>请从其版本列表中选择。</translation>
    </message>
    <message>
        <source>The files hold several symbols, and a table has room for one.</source>
        <translation>文件包含多个品种，而一张表只能容纳一个。</translation>
    </message>
    <message>
        <source>Give the files of one symbol.</source>
        <translation>请提供同一品种的文件。</translation>
    </message>
    <message>
        <source>{0} bars cannot be made from {1} bars.</source>
        <translation>无法用 {1} K线合成 {0} K线。</translation>
    </message>
    <message>
        <source>Use finer data, or a slower --timeframe.</source>
        <translation>请使用更精细的数据，或更大的 --timeframe。</translation>
    </message>
    <message>
        <source>These are synthetic prices from the demo market.</source>
        <translation>这些是演示市场的合成价格。</translation>
    </message>
    <message>
        <source>--param {0} has no value.</source>
        <translation>--param {0} 缺少值。</translation>
    </message>
    <message>
        <source>Write it like --param period=14.</source>
        <translation>请写成 --param period=14 的形式。</translation>
    </message>
    <message>
        <source>{0} has no parameter {1}.</source>
        <translation>{0} 没有参数 {1}。</translation>
    </message>
    <message>
        <source>The most that a day may lose</source>
        <translation>一天最多可亏损的金额</translation>
    </message>
    <message>
        <source>The most that may be lost from the first balance</source>
        <translation>相对初始余额最多可亏损的金额</translation>
    </message>
    <message>
        <source>The same from the highest equity, in its place</source>
        <translation>同上，但改为从最高净值算起</translation>
    </message>
    <message>
        <source>When a day starts (00:00)</source>
        <translation>一天开始的时间（00:00）</translation>
    </message>
    <message>
        <source>The clock of that time (UTC)</source>
        <translation>该时间所用的时区（UTC）</translation>
    </message>
    <message>
        <source>Loss limits, whose breach is reported</source>
        <translation>亏损限额，触及时会报告</translation>
    </message>
    <message>
        <source>This is a news calendar, which holds no prices.</source>
        <translation>这是新闻日历，不含价格。</translation>
    </message>
    <message>
        <source>Give it to a rulebook with --calendar, or drop it on Review.</source>
        <translation>请用 --calendar 把它交给规则手册，或将其拖放到“复盘”上。</translation>
    </message>
    <message>
        <source>Write the dates as 2025-01-31.</source>
        <translation>请把日期写成 2025-01-31 的形式。</translation>
    </message>
    <message>
        <source>No date in the file shows whether the year comes first or last.</source>
        <translation>文件中没有任何日期能表明年份在前还是在后。</translation>
    </message>
    <message>
        <source>Give --date-order dmy or ymd.</source>
        <translation>请指定 --date-order dmy 或 ymd。</translation>
    </message>
    <message>
        <source>Prices with more than {0} decimals were rounded ({1} in all). Give the symbol's own number with --digits, since points and spreads count in the last digit.</source>
        <translation>超过 {0} 位小数的价格已被舍入（共 {1} 个）。请用 --digits 指定该品种自己的位数，因为点数和点差按最后一位计算。</translation>
    </message>
    <message>
        <source>The broker no longer shows this position or order, and has not said how it ended. Check it in MetaTrader.</source>
        <translation>经纪商不再显示此持仓或订单，也未说明其如何结束。请在 MetaTrader 中核实。</translation>
    </message>
    <message>
        <source>The missing order is taken as cancelled.</source>
        <translation>消失的订单视为已取消。</translation>
    </message>
    <message>
        <source>The missing position is taken as closed. Its result is not known, so the journal has it end at its entry price.</source>
        <translation>消失的持仓视为已平仓。其结果未知，因此交易日志按入场价记为结束。</translation>
    </message>
    <message>
        <source>The phase {0} moves the stop to {1}, which does not follow the market.</source>
        <translation>阶段 {0} 把止损移到 {1}，该值不跟随市场。</translation>
    </message>
    <message>
        <source>risk.{0} is {2}, which is looser than the default of {1}.</source>
        <translation>risk.{0} 为 {2}，比默认值 {1} 更宽松。</translation>
    </message>
    <message>
        <source>A playbook is JSON, and a YAML file is a rulebook.</source>
        <translation>剧本是 JSON，而 YAML 文件是规则手册。</translation>
    </message>
    <message>
        <source>Give it with --rules.</source>
        <translation>请用 --rules 指定。</translation>
    </message>
    <message>
        <source>Only a playbook can be formatted.</source>
        <translation>只有剧本可以格式化。</translation>
    </message>
    <message>
        <source>The engine that is running trades on paper. Stop it and run this again, or close them in MetaTrader.</source>
        <translation>正在运行的引擎是模拟交易。请停止它后重新运行此命令，或在 MetaTrader 中平仓。</translation>
    </message>
    <message>
        <source>The request asked for a proposal only.</source>
        <translation>该请求只要求给出建议。</translation>
    </message>
    <message>
        <source>{0} is a rulebook, which a playbook cannot replace.</source>
        <translation>{0} 是规则手册，不能用剧本替换。</translation>
    </message>
    <message>
        <source>Edit it in Design, or POST the playbook as a new one.</source>
        <translation>请在“设计”中编辑它，或用 POST 将剧本作为新剧本提交。</translation>
    </message>
    <message>
        <source>Close it. After a crash, the earlier hold ends by itself in ten seconds.</source>
        <translation>请关闭它。崩溃后，先前的占用会在十秒后自行结束。</translation>
    </message>
    <message>
        <source>Timeout: {0} of {1} {2} bars used.</source>
        <translation>超时：已用 {0}/{1} 根 {2} K线。</translation>
    </message>
    <message>
        <source>timeout: {0} of {1} {2} bars used</source>
        <translation>超时：已用 {0}/{1} 根 {2} K线</translation>
    </message>
    <message>
        <source>The entry came to nothing</source>
        <translation>入场未成</translation>
    </message>
    <message>
        <source>The pending order ended without a fill</source>
        <translation>挂单未成交即结束</translation>
    </message>
    <message>
        <source>The order is waiting for a fill</source>
        <translation>订单正在等待成交</translation>
    </message>
    <message>
        <source>1 rule</source>
        <translation>1 条规则</translation>
    </message>
    <message>
        <source>{0} rules</source>
        <translation>{0} 条规则</translation>
    </message>
    <message>
        <source>No entry: {0} short of a buy</source>
        <translation>未入场：距买入还差 {0}</translation>
    </message>
    <message>
        <source>No entry: {0} short of a sell</source>
        <translation>未入场：距卖出还差 {0}</translation>
    </message>
    <message>
        <source>No change: {0} short of {1}</source>
        <translation>无变化：距 {1} 还差 {0}</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>An emergency overrides it</source>
        <translation>被紧急情况覆盖</translation>
    </message>
    <message>
        <source>Acted</source>
        <translation>已执行</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>无需更改</translation>
    </message>
    <message>
        <source>The stop of the {0} may get wider: its price, or what {1} depends on, changes.</source>
        <translation>{0} 的止损可能变宽：其价格或 {1} 所依赖的内容有变。</translation>
    </message>
    <message>
        <source>The stop of the {0} may get wider: {1} becomes {2}.</source>
        <translation>{0} 的止损可能变宽：{1} 变为 {2}。</translation>
    </message>
    <message>
        <source>The rule {0} in {1} may leave the stop wider than before.</source>
        <translation>{1} 中的规则 {0} 可能使止损比之前更宽。</translation>
    </message>
    <message>
        <source>Mend the file, or delete it and go through the connection guide again.</source>
        <translation>请修正该文件，或删除它后重新完成连接向导。</translation>
    </message>
    <message>
        <source>The connection's settings cannot be read: line {0} is not JSON.</source>
        <translation>无法读取连接设置：第 {0} 行不是 JSON。</translation>
    </message>
    <message>
        <source>The connection's settings cannot be read: a value is missing or wrong ({0}).</source>
        <translation>无法读取连接设置：某个值缺失或有误（{0}）。</translation>
    </message>
    <message>
        <source>This workspace has no bars of {0} for the time of this trade.</source>
        <translation>此工作区没有这笔交易期间 {0} 的K线。</translation>
    </message>
    <message>
        <source>Import its prices in Data.</source>
        <translation>请在“数据”中导入其价格。</translation>
    </message>
</context>
<context>
    <name>Text::Text</name>
    <message>
        <source>No sweep of a low from the last {0} bars is left to follow.</source>
        <translation>最近 {0} 根K线内已没有可跟进的低点扫荡。</translation>
    </message>
    <message>
        <source>Swept {0}; waiting for a close above {1}.</source>
        <translation>已扫荡 {0}；等待收盘高于 {1}。</translation>
    </message>
    <message>
        <source>The leg to the new swing never closed above {0}.</source>
        <translation>通往新摆动点的波段从未收于 {0} 之上。</translation>
    </message>
    <message>
        <source>The bias is bullish ({0:.2f}), and this is a sell.</source>
        <translation>偏向为看涨（{0:.2f}），而这是卖出。</translation>
    </message>
</context>
<context>
    <name>Totals</name>
    <message>
        <source>Net profit</source>
        <translation>净利润</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Average R</source>
        <translation>平均 R</translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation>盈利因子</translation>
    </message>
    <message>
        <source>Average time held</source>
        <translation>平均持仓时间</translation>
    </message>
    <message>
        <source>Net profit, %1</source>
        <translation>净利润，%1</translation>
    </message>
</context>
<context>
    <name>TradeLevels</name>
    <message>
        <source>Alert</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Alert: %1</source>
        <translation>提醒：%1</translation>
    </message>
    <message>
        <source>%1 · sending…</source>
        <translation>%1 · 发送中…</translation>
    </message>
    <message>
        <source>SL  %1</source>
        <translation>SL  %1</translation>
    </message>
    <message>
        <source>TP  %1</source>
        <translation>TP  %1</translation>
    </message>
    <message>
        <source> · at its stop %1</source>
        <translation> · 止损时 %1</translation>
    </message>
    <message>
        <source>Ticket · %1</source>
        <translation>下单面板 · %1</translation>
    </message>
    <message>
        <source>Not here: %1</source>
        <translation>不能放在此处：%1</translation>
    </message>
    <message>
        <source>The order was not moved: %1.</source>
        <translation>订单未移动：%1。</translation>
    </message>
    <message>
        <source>The stop was not moved: %1.</source>
        <translation>止损未移动：%1。</translation>
    </message>
    <message>
        <source>The target was not moved: %1.</source>
        <translation>止盈未移动：%1。</translation>
    </message>
    <message>
        <source>Proposed · %1</source>
        <translation>建议 · %1</translation>
    </message>
</context>
<context>
    <name>TradeWords</name>
    <message>
        <source>%1 at %2
Still open</source>
        <translation>%1，价格 %2
仍在持仓</translation>
    </message>
    <message>
        <source>Order to buy at %1, waiting</source>
        <translation>买入订单，价格 %1，等待中</translation>
    </message>
    <message>
        <source>Order to sell at %1, waiting</source>
        <translation>卖出订单，价格 %1，等待中</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>%1, %2 moves</source>
        <translation>%1，移动 %2 次</translation>
    </message>
    <message>
        <source>Stop to %1 (%2)</source>
        <translation>止损移至 %1（%2）</translation>
    </message>
    <message>
        <source>Target to %1 (%2)</source>
        <translation>止盈移至 %1（%2）</translation>
    </message>
    <message>
        <source>Closed %1 at %2 (%3)</source>
        <translation>以 %2 平仓 %1（%3）</translation>
    </message>
    <message>
        <source>Trade %1 of %2 · from %3</source>
        <translation>交易 %1 / %2 · 来自 %3</translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation>%1 R</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>入场</translation>
    </message>
    <message>
        <source>Mean exit</source>
        <translation>出场均价</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出场</translation>
    </message>
    <message>
        <source>First stop</source>
        <translation>初始止损</translation>
    </message>
    <message>
        <source>First target</source>
        <translation>初始止盈</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>持仓时长</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>Slippage</source>
        <translation>滑点</translation>
    </message>
    <message>
        <source>Commission</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>隔夜利息</translation>
    </message>
    <message>
        <source>Its last bar reached both the stop and the target; the stop was taken.</source>
        <translation>其最后一根K线同时触及止损和止盈；按止损处理。</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Further steps, drawn on the chart: %1</source>
        <translation>其余步骤（已绘于图表）：%1</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>买入</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>卖出</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <comment>side, lots, symbol</comment>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>%1 R  %2</source>
        <translation>%1 R  %2</translation>
    </message>
    <message>
        <source>%1 at %2
%3: %4</source>
        <translation>%1，价格 %2
%3：%4</translation>
    </message>
    <message>
        <source>Buy limit</source>
        <translation>买入限价</translation>
    </message>
    <message>
        <source>Sell limit</source>
        <translation>卖出限价</translation>
    </message>
    <message>
        <source>Buy stop</source>
        <translation>买入止损</translation>
    </message>
    <message>
        <source>Sell stop</source>
        <translation>卖出止损</translation>
    </message>
    <message>
        <source>%1 at %2, filled</source>
        <translation>%1，价格 %2，已成交</translation>
    </message>
    <message>
        <source>%1 at %2, not filled</source>
        <translation>%1，价格 %2，未成交</translation>
    </message>
    <message>
        <source>Buy refused
%1</source>
        <translation>买入被拒
%1</translation>
    </message>
    <message>
        <source>Sell refused
%1</source>
        <translation>卖出被拒
%1</translation>
    </message>
</context>
<context>
    <name>TradesModel</name>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Entry (%1)</source>
        <translation>入场（%1）</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出场</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>盈亏</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>See glassbox --help.</source>
        <translation>请参阅 glassbox --help。</translation>
    </message>
    <message>
        <source>Opens the Glassbox window on a backtest.

Example:
  glassbox playbook.json XAUUSD_M15.csv --tz Europe/Athens</source>
        <translation>打开 Glassbox 窗口并显示回测。

示例：
  glassbox playbook.json XAUUSD_M15.csv --tz Europe/Athens</translation>
    </message>
    <message>
        <source>A playbook (.json), a rulebook (.yaml), a calendar and price files, or a saved run (.gbrun).</source>
        <translation>剧本（.json）、规则手册（.yaml）、日历和价格文件，或已保存的运行（.gbrun）。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>The playbook; without one, the first example.</source>
        <translation>剧本；未指定时使用第一个示例。</translation>
    </message>
    <message>
        <source>A rulebook. It gates the playbook; without one, its models trade.</source>
        <translation>规则手册。它对剧本做风控；没有剧本时，由其模型交易。</translation>
    </message>
    <message>
        <source>The news for the rulebook's filter.</source>
        <translation>供规则手册过滤器使用的新闻。</translation>
    </message>
    <message>
        <source>A price file, or SYMBOL=FILE; repeat it for more. Without one, the demo market.</source>
        <translation>价格文件，或 SYMBOL=FILE；可重复指定多个。未指定时使用演示市场。</translation>
    </message>
    <message>
        <source>Bars of a currency pair that only converts profits.</source>
        <translation>仅用于换算利润的货币对K线。</translation>
    </message>
    <message>
        <source>The folder for settings, in place of GLASSBOX_WORKSPACE or your data folder.</source>
        <translation>存放设置的文件夹，用以取代 GLASSBOX_WORKSPACE 或您的数据文件夹。</translation>
    </message>
    <message>
        <source>Save a picture of the window once it has loaded, and exit.</source>
        <translation>窗口加载完成后保存其截图并退出。</translation>
    </message>
    <message>
        <source>The view to open: live, design, review, research, journal or data.</source>
        <translation>要打开的视图：live、design、review、research、journal 或 data。</translation>
    </message>
    <message>
        <source>dark or light.</source>
        <translation>dark 或 light。</translation>
    </message>
    <message>
        <source>The window's size, such as 1600x900.</source>
        <translation>窗口大小，如 1600x900。</translation>
    </message>
    <message>
        <source>More than one playbook is given.</source>
        <translation>指定了多个剧本。</translation>
    </message>
    <message>
        <source>More than one rulebook is given.</source>
        <translation>指定了多个规则手册。</translation>
    </message>
    <message>
        <source>More than one calendar is given.</source>
        <translation>指定了多个日历。</translation>
    </message>
    <message>
        <source>A saved run holds its own playbook, prices and settings, so it takes no others.</source>
        <translation>已保存的运行自带剧本、价格和设置，因此不接受另行指定。</translation>
    </message>
    <message>
        <source>--theme is dark or light.</source>
        <translation>--theme 应为 dark 或 light。</translation>
    </message>
    <message>
        <source>--size is a width and a height from 100 to 9999, such as 1600x900.</source>
        <translation>--size 应为 100 到 9999 之间的宽和高，如 1600x900。</translation>
    </message>
</context>
<context>
    <name>gb::Text::Text</name>
    <message>
        <source>Equity has reached {0}.</source>
        <translation>净值已达到 {0}。</translation>
    </message>
    <message>
        <source>{0} Default: {1}.</source>
        <translation>{0}默认值：{1}。</translation>
    </message>
    <message>
        <source>MetaTrader shows it in the symbol's Specification.</source>
        <translation>可在 MetaTrader 的品种“规格”中查看。</translation>
    </message>
</context>
<context>
    <name>gb::charts::CandleChart</name>
    <message>
        <source>Price chart</source>
        <translation>价格图表</translation>
    </message>
    <message>
        <source>UTC</source>
        <translation>UTC</translation>
    </message>
</context>
<context>
    <name>gb::charts::EquityChart</name>
    <message>
        <source>Equity and drawdown</source>
        <translation>净值与回撤</translation>
    </message>
    <message>
        <source>Equity %1</source>
        <translation>净值 %1</translation>
    </message>
    <message>
        <source>Drawdown %1</source>
        <translation>回撤 %1</translation>
    </message>
</context>
<context>
    <name>gb::charts::FanChart</name>
    <message>
        <source>Profit after each number of trades</source>
        <translation>各交易笔数后的利润</translation>
    </message>
    <message>
        <source>Nine draws in ten</source>
        <translation>九成抽样</translation>
    </message>
    <message>
        <source>Half of them</source>
        <translation>半数抽样</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>The run itself</source>
        <translation>运行本身</translation>
    </message>
    <message>
        <source>Loss limit</source>
        <translation>亏损限额</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>盈亏</translation>
    </message>
</context>
<context>
    <name>gb::charts::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>lone peak</source>
        <translation>孤峰</translation>
    </message>
    <message>
        <source>plateau</source>
        <translation>平台区</translation>
    </message>
    <message>
        <source>%1 of %2: the best of the combinations in each cell</source>
        <translation>%2 的 %1：每格取其中的最佳组合</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
</context>
<context>
    <name>gb::charts::PhaseGraph</name>
    <message>
        <source>Phase graph</source>
        <translation>阶段图</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Order of trying: %1</source>
        <translation>尝试顺序：%1</translation>
    </message>
    <message>
        <source>Times taken: %L1</source>
        <translation>触发次数：%L1</translation>
    </message>
    <message>
        <source>%1 (the current phase)</source>
        <translation>%1（当前阶段）</translation>
    </message>
</context>
<context>
    <name>gb::ui::AccountBar</name>
    <message>
        <source>Kill switch</source>
        <translation>紧急停止</translation>
    </message>
    <message>
        <source>Ctrl+F12</source>
        <translation>Ctrl+F12</translation>
    </message>
    <message>
        <source>The account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>The link's state</source>
        <translation>连接状态</translation>
    </message>
    <message>
        <source>PAPER · PRACTICE</source>
        <translation>模拟 · 练习</translation>
    </message>
    <message>
        <source>PAPER</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>NO ACCOUNT</source>
        <translation>无账户</translation>
    </message>
    <message>
        <source>REAL %1</source>
        <translation>真实 %1</translation>
    </message>
    <message>
        <source>DEMO %1</source>
        <translation>演示 %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>LINK LOST</source>
        <translation>连接中断</translation>
    </message>
    <message>
        <source>NO LINK</source>
        <translation>无连接</translation>
    </message>
    <message>
        <source>LINK REFUSED</source>
        <translation>连接被拒</translation>
    </message>
    <message>
        <source>OTHER ACCOUNT</source>
        <translation>其他账户</translation>
    </message>
    <message>
        <source>NO BROKER</source>
        <translation>未连经纪商</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>同步中…</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>No entries</source>
        <translation>禁止入场</translation>
    </message>
    <message>
        <source>THE KILL SWITCH IS ON. No account is connected, so what is open is not known. It is closed once Glassbox reaches it.</source>
        <translation>紧急停止已开启。未连接账户，因此不清楚有哪些持仓和订单。Glassbox 连上账户后即会将其了结。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>THE KILL SWITCH IS ON. Nothing of Glassbox's is open, and nothing opens until you reset it.</source>
        <translation>紧急停止已开启。Glassbox 已无持仓或订单，在您重置之前不会开仓。</translation>
    </message>
    <message>
        <source>THE KILL SWITCH IS ON. Still open, and tried until it is closed: %1.</source>
        <translation>紧急停止已开启。以下尚未了结，将持续尝试直至了结：%1。</translation>
    </message>
    <message>
        <source>Not Glassbox's, and left open: %1.</source>
        <translation>不属于 Glassbox，未予了结：%1。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Prices and positions are as last heard.</source>
        <translation>价格和持仓为最后收到的状态。</translation>
    </message>
    <message>
        <source>THE ACCOUNT GUARD HAS TRIPPED. A loss limit, or the margin before it, is reached, so nothing opens.</source>
        <translation>账户保护已触发。已触及亏损限额或其前的缓冲额，因此不会开仓。</translation>
    </message>
    <message>
        <source>The workspace's disk cannot be written to, so nothing is opened. Exits still go.</source>
        <translation>工作区磁盘无法写入，因此不会开仓。出场仍照常执行。</translation>
    </message>
    <message>
        <source>Reset the kill switch</source>
        <translation>重置紧急停止</translation>
    </message>
    <message>
        <source>Armed playbooks and the ticket will be able to trade again.</source>
        <translation>已启用的剧本和下单面板将可再次交易。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>This stops all entries, cancels Glassbox's orders and closes its positions, the ticket's too. It leaves what was opened in the terminal. It holds for the whole workspace, paper and real alike, until you reset it.</source>
        <translation>这将停止所有入场，撤销 Glassbox 的订单并平掉其持仓，包括下单面板的。在终端中开立的不受影响。它对整个工作区生效，模拟和真实均不例外，直到您重置为止。</translation>
    </message>
    <message>
        <source>Close everything</source>
        <translation>全部平仓</translation>
    </message>
    <message>
        <source>No order reaches a broker.</source>
        <translation>不会有订单发往经纪商。</translation>
    </message>
    <message>
        <source>KILLED</source>
        <translation>已急停</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>急停</translation>
    </message>
</context>
<context>
    <name>gb::ui::AiSettingsDialog</name>
    <message>
        <source>AI settings</source>
        <translation>AI 设置</translation>
    </message>
    <message>
        <source>Anthropic</source>
        <translation>Anthropic</translation>
    </message>
    <message>
        <source>OpenAI-compatible (Ollama, LM Studio, llama.cpp, OpenAI…)</source>
        <translation>OpenAI 兼容（Ollama、LM Studio、llama.cpp、OpenAI…）</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Model to build</source>
        <translation>构建用模型</translation>
    </message>
    <message>
        <source>Model to refine</source>
        <translation>改进用模型</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>清除密钥</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>GLASSBOX_AI_PROVIDER, _URL or _MODEL is set, and comes before what is saved here.</source>
        <translation>已设置 GLASSBOX_AI_PROVIDER、_URL 或 _MODEL，其优先于此处保存的设置。</translation>
    </message>
    <message>
        <source>such as http://localhost:11434/v1</source>
        <translation>如 http://localhost:11434/v1</translation>
    </message>
    <message>
        <source>Test the connection to list them, or type one</source>
        <translation>测试连接以列出模型，或直接输入</translation>
    </message>
    <message>
        <source>Claude Opus</source>
        <translation>Claude Opus</translation>
    </message>
    <message>
        <source>Claude Sonnet</source>
        <translation>Claude Sonnet</translation>
    </message>
    <message>
        <source>One is stored for this address</source>
        <translation>已为此地址存储密钥</translation>
    </message>
    <message>
        <source>%1 is set, and its key is used instead.</source>
        <translation>已设置 %1，将改用其中的密钥。</translation>
    </message>
    <message>
        <source>Or put the key in %1.</source>
        <translation>或将密钥放入 %1。</translation>
    </message>
    <message>
        <source>Get one at platform.claude.com.</source>
        <translation>可在 platform.claude.com 获取。</translation>
    </message>
    <message>
        <source>A local server needs none.</source>
        <translation>本地服务器无需密钥。</translation>
    </message>
    <message>
        <source>It is kept in the system's keychain, and sent only to this address.</source>
        <translation>密钥保存在系统钥匙串中，且只发送到此地址。</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>正在获取模型列表…</translation>
    </message>
    <message>
        <source>It answers. Models listed: %1.</source>
        <translation>已响应。列出的模型：%1。</translation>
    </message>
    <message>
        <source>All but the key is saved.</source>
        <translation>除密钥外均已保存。</translation>
    </message>
    <message>
        <source>The key is gone from the keychain.</source>
        <translation>密钥已从钥匙串中删除。</translation>
    </message>
</context>
<context>
    <name>gb::ui::AlertsPanel</name>
    <message>
        <source>Price alerts</source>
        <translation>价格提醒</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bid</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Fill the ticket</source>
        <translation>填入下单面板</translation>
    </message>
    <message>
        <source>Ctrl+F9</source>
        <translation>Ctrl+F9</translation>
    </message>
    <message>
        <source>Alerts that have come</source>
        <translation>已触发的提醒</translation>
    </message>
    <message>
        <source>The alert was not removed.</source>
        <translation>提醒未移除。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F8</source>
        <translation>Ctrl+Shift+F8</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>托盘</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>Through MetaTrader's push notifications: Tools &gt; Options &gt; Notifications</source>
        <translation>通过 MetaTrader 的推送通知：工具 &gt; 选项 &gt; 通知</translation>
    </message>
    <message>
        <source>Alerts to the phone were not changed.</source>
        <translation>手机提醒未更改。</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>The symbol is missing.</source>
        <translation>缺少品种。</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1  %2
%3</source>
        <translation>%1  %2
%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>PAPER %1</source>
        <translation>模拟 %1</translation>
    </message>
    <message>
        <source>Glassbox %1</source>
        <translation>Glassbox %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::AnalysisPage</name>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to a billion.</source>
        <translation>%1 不是 %2 到十亿之间的整数。</translation>
    </message>
    <message>
        <source>Write it like 200.</source>
        <translation>请写成 200 的形式。</translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation>净利润</translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation>最大回撤</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation>盈利因子</translation>
    </message>
    <message>
        <source>Sharpe ratio</source>
        <translation>夏普比率</translation>
    </message>
</context>
<context>
    <name>gb::ui::AnnotationEditor</name>
    <message>
        <source>Write a note</source>
        <translation>写备注</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Edit the tags</source>
        <translation>编辑标签</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Tags, with commas between</source>
        <translation>标签，以英文逗号分隔</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A note on this trade</source>
        <translation>此交易的备注</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
</context>
<context>
    <name>gb::ui::ApprovalCards</name>
    <message>
        <source>The proposal was not sent.</source>
        <translation>提议未发送。</translation>
    </message>
    <message>
        <source>The proposal was not rejected.</source>
        <translation>未能拒绝提议。</translation>
    </message>
    <message>
        <source>The saved rulebook of %1 allows more</source>
        <translation>%1 已保存的规则手册放宽了限制</translation>
    </message>
    <message>
        <source>The rules in force stay until you approve it.</source>
        <translation>在您批准之前，现行规则保持不变。</translation>
    </message>
    <message>
        <source>Approve · REAL</source>
        <translation>批准 · 真实</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 %2 %3 at %4 · %5</source>
        <translation>%1 %2 %3，价格 %4 · %5</translation>
    </message>
    <message>
        <source>Stop %1 · Target %2</source>
        <translation>止损 %1 · 止盈 %2</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Further changes: %1. Point here to read them.</source>
        <translation>另有更改：%1。将指针移到此处查看。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ArmedPanel</name>
    <message>
        <source>Suspended</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>The terminal has been on another account. Arm it again for it to enter.</source>
        <translation>终端曾登录其他账户。需重新启用才会入场。</translation>
    </message>
    <message>
        <source>Disarmed</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>It manages its position to the end.</source>
        <translation>它会管理其持仓直至结束。</translation>
    </message>
    <message>
        <source>Handed over</source>
        <translation>已移交</translation>
    </message>
    <message>
        <source>It manages your position, and opens nothing.</source>
        <translation>它管理您的持仓，不会开仓。</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>被阻止</translation>
    </message>
    <message>
        <source>Disarm the selected playbook</source>
        <translation>停用所选剧本</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Lift its circuit breaker and drawdown pause</source>
        <translation>解除其熔断和回撤暂停</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Armed playbooks</source>
        <translation>已启用的剧本</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Disarm</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>%1 was not disarmed.</source>
        <translation>%1 未能停用。</translation>
    </message>
    <message>
        <source>%1 was not resumed.</source>
        <translation>%1 未能恢复。</translation>
    </message>
    <message>
        <source>Loading its history…</source>
        <translation>正在加载其历史数据…</translation>
    </message>
    <message>
        <source>No playbook trades until you arm it.</source>
        <translation>剧本须经您启用才会交易。</translation>
    </message>
    <message>
        <source>It is not armed yet: see the notice above the chart.</source>
        <translation>尚未启用：请查看图表上方的提示。</translation>
    </message>
    <message>
        <source>Recorded days…</source>
        <translation>已记录的交易日…</translation>
    </message>
</context>
<context>
    <name>gb::ui::Banner</name>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>%1, line %2, column %3</source>
        <translation>%1，第 %2 行，第 %3 列</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
</context>
<context>
    <name>gb::ui::BlockersPanel</name>
    <message>
        <source>Blockers</source>
        <translation>阻碍因素</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>检查次数</translation>
    </message>
    <message>
        <source>True</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>Stopped it alone</source>
        <translation>单独阻止</translation>
    </message>
    <message>
        <source>How often the condition would have held but for this rule.</source>
        <translation>若没有此规则，条件本可成立的次数。</translation>
    </message>
    <message>
        <source>Counting the rules</source>
        <translation>正在统计规则</translation>
    </message>
    <message>
        <source>The count was cancelled. Run again to repeat it.</source>
        <translation>统计已取消。再次运行可重新统计。</translation>
    </message>
    <message>
        <source>How often each rule of a run was true, and how often it alone was in the way, is counted here.</source>
        <translation>此处统计运行中每条规则为真的次数，以及它单独造成阻碍的次数。</translation>
    </message>
    <message>
        <source>This run no longer reproduces, so its rules cannot be counted.</source>
        <translation>此运行已无法复现，因此无法统计其规则。</translation>
    </message>
    <message>
        <source>These counts cover the whole run, so they are hidden during a replay.</source>
        <translation>这些统计涵盖整个运行，因此回放期间隐藏。</translation>
    </message>
    <message>
        <source>%1: management %2</source>
        <translation>%1：管理 %2</translation>
    </message>
    <message>
        <source>%1: hold %2</source>
        <translation>%1：持有 %2</translation>
    </message>
    <message>
        <source>Entries that were refused after their rules held</source>
        <translation>规则成立后被拒绝的入场</translation>
    </message>
    <message>
        <source>%1. The first: %2</source>
        <translation>%1。首次：%2</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单独</translation>
    </message>
</context>
<context>
    <name>gb::ui::BookmarksPanel</name>
    <message>
        <source>Bookmark this tick</source>
        <translation>为此 tick 添加书签</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Name a checkpoint here</source>
        <translation>在此命名检查点</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Delete the selected one</source>
        <translation>删除所选项</translation>
    </message>
    <message>
        <source>A note on this tick</source>
        <translation>此 tick 的备注</translation>
    </message>
    <message>
        <source>Bookmarks and checkpoints</source>
        <translation>书签和检查点</translation>
    </message>
    <message>
        <source>Go to this bookmark</source>
        <translation>转到此书签</translation>
    </message>
    <message>
        <source>Replay from this checkpoint</source>
        <translation>从此检查点回放</translation>
    </message>
    <message>
        <source>Bookmarks and their notes are saved in the run's file, for the next reviewer.</source>
        <translation>书签及其备注保存在运行文件中，供下一位复盘者查看。</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>删除备注</translation>
    </message>
    <message>
        <source>“%1” will be deleted from the run's file.</source>
        <translation>将从运行文件中删除“%1”。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>gb::ui::ChartGrid</name>
    <message>
        <source>Indicators</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Alt+I</source>
        <translation>Alt+I</translation>
    </message>
    <message>
        <source>Number of charts</source>
        <translation>图表数量</translation>
    </message>
    <message>
        <source>Alt+L</source>
        <translation>Alt+L</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>One chart</source>
        <translation>单图</translation>
    </message>
    <message>
        <source>Alt+Shift+F1</source>
        <translation>Alt+Shift+F1</translation>
    </message>
    <message>
        <source>Two charts</source>
        <translation>双图</translation>
    </message>
    <message>
        <source>Alt+Shift+F2</source>
        <translation>Alt+Shift+F2</translation>
    </message>
    <message>
        <source>Three charts</source>
        <translation>三图</translation>
    </message>
    <message>
        <source>Alt+Shift+F3</source>
        <translation>Alt+Shift+F3</translation>
    </message>
    <message>
        <source>Four charts</source>
        <translation>四图</translation>
    </message>
    <message>
        <source>Alt+Shift+F4</source>
        <translation>Alt+Shift+F4</translation>
    </message>
    <message>
        <source>Add an indicator…</source>
        <translation>添加指标…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>The chart has been copied.</source>
        <translation>图表已复制。</translation>
    </message>
    <message>
        <source>Show the newest candles</source>
        <translation>显示最新K线</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Save the chart as PNG…</source>
        <translation>将图表保存为 PNG…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>The charts cannot be shown.</source>
        <translation>无法显示图表。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Alert at %1</source>
        <translation>在 %1 提醒</translation>
    </message>
    <message>
        <source>The alert was not set.</source>
        <translation>提醒未设置。</translation>
    </message>
    <message>
        <source>Ticket: enter at %1</source>
        <translation>下单面板：入场价 %1</translation>
    </message>
    <message>
        <source>Ticket: stop at %1</source>
        <translation>下单面板：止损价 %1</translation>
    </message>
    <message>
        <source>Ticket: target at %1</source>
        <translation>下单面板：止盈价 %1</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ChartTools</name>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation>Alt+S</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>Go to date…</source>
        <translation>转到日期…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Trades and orders</source>
        <translation>交易和订单</translation>
    </message>
    <message>
        <source>Alt+Shift+T</source>
        <translation>Alt+Shift+T</translation>
    </message>
    <message>
        <source>Refused entries</source>
        <translation>被拒绝的入场</translation>
    </message>
    <message>
        <source>Alt+Shift+R</source>
        <translation>Alt+Shift+R</translation>
    </message>
    <message>
        <source>Phase ribbon</source>
        <translation>阶段色带</translation>
    </message>
    <message>
        <source>Alt+Shift+P</source>
        <translation>Alt+Shift+P</translation>
    </message>
    <message>
        <source>Swings, BOS and CHoCH</source>
        <translation>摆动点、BOS 和 CHoCH</translation>
    </message>
    <message>
        <source>Alt+Shift+B</source>
        <translation>Alt+Shift+B</translation>
    </message>
    <message>
        <source>Order blocks and gaps</source>
        <translation>订单块和缺口</translation>
    </message>
    <message>
        <source>Alt+Shift+G</source>
        <translation>Alt+Shift+G</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Alt+Shift+S</source>
        <translation>Alt+Shift+S</translation>
    </message>
    <message>
        <source>A rulebook's setups</source>
        <translation>规则手册的形态</translation>
    </message>
    <message>
        <source>Alt+Shift+U</source>
        <translation>Alt+Shift+U</translation>
    </message>
    <message>
        <source>A rulebook's levels</source>
        <translation>规则手册的价位</translation>
    </message>
    <message>
        <source>Alt+Shift+E</source>
        <translation>Alt+Shift+E</translation>
    </message>
    <message>
        <source>News</source>
        <translation>新闻</translation>
    </message>
    <message>
        <source>Alt+Shift+N</source>
        <translation>Alt+Shift+N</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>成交量</translation>
    </message>
    <message>
        <source>Alt+Shift+V</source>
        <translation>Alt+Shift+V</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Alt+Shift+I</source>
        <translation>Alt+Shift+I</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Go to date</source>
        <translation>转到日期</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>时间（%1）</translation>
    </message>
</context>
<context>
    <name>gb::ui::ChatPanel</name>
    <message>
        <source>Your question</source>
        <translation>您的问题</translation>
    </message>
    <message>
        <source>This playbook</source>
        <translation>此剧本</translation>
    </message>
    <message>
        <source>New playbook</source>
        <translation>新剧本</translation>
    </message>
    <message>
        <source>Clear this chat…</source>
        <translation>清空此聊天…</translation>
    </message>
    <message>
        <source>Clear the chat</source>
        <translation>清空聊天</translation>
    </message>
    <message>
        <source>Delete this chat, with its open proposals?</source>
        <translation>删除此聊天及其待处理的提议？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>AI settings…</source>
        <translation>AI 设置…</translation>
    </message>
    <message>
        <source>Use any chat…</source>
        <translation>使用任意聊天工具…</translation>
    </message>
    <message>
        <source>Allow a trade of the withheld period</source>
        <translation>允许使用留出期的交易</translation>
    </message>
    <message>
        <source>The withheld period then starts after this trade, for the rest of the chat.</source>
        <translation>在此后的聊天中，留出期将从这笔交易之后开始。</translation>
    </message>
    <message>
        <source>Leave the trade out</source>
        <translation>不附带该交易</translation>
    </message>
    <message>
        <source>What is sent…</source>
        <translation>发送的内容…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Send (Enter). Shift+Enter starts a new line.</source>
        <translation>发送（Enter）。Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Withheld from it: %1.</source>
        <translation>不向其提供：%1。</translation>
    </message>
    <message>
        <source>The new version is saved. Should it take over from the armed one now?</source>
        <translation>新版本已保存。是否立即用它接替已启用的版本？</translation>
    </message>
    <message>
        <source>Reload in Live</source>
        <translation>在“实盘”中重新加载</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The prompt could not be read.</source>
        <translation>无法读取提示词。</translation>
    </message>
    <message>
        <source>AI chat</source>
        <translation>AI 聊天</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>AI chat (%1)</source>
        <translation>AI 聊天（%1）</translation>
    </message>
    <message>
        <source>Ask about this trade</source>
        <translation>询问此交易</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Y</source>
        <translation>Ctrl+Shift+Y</translation>
    </message>
    <message>
        <source>Why did this trade go as it did?</source>
        <translation>这笔交易为何会有这样的结果？</translation>
    </message>
    <message>
        <source>Describe a strategy</source>
        <translation>描述策略</translation>
    </message>
    <message>
        <source>Ask about %1</source>
        <translation>询问 %1</translation>
    </message>
    <message>
        <source>With trade %1</source>
        <translation>附带交易 %1</translation>
    </message>
    <message>
        <source>Describe a strategy first.</source>
        <translation>请先描述策略。</translation>
    </message>
    <message>
        <source>What would you change?</source>
        <translation>你会做哪些改动？</translation>
    </message>
    <message>
        <source>Describe a strategy in your own words: what to trade, when to enter, and where the stop goes. The playbook comes back checked and tested, and is never armed by itself.</source>
        <translation>用您自己的话描述策略：交易什么、何时入场、止损设在哪里。返回的剧本已经过检查和测试，且绝不会自行启用。</translation>
    </message>
    <message>
        <source>Ask why it loses, or what to change. The model is told the results on the first 70% of the data. A proposal is also tested on the rest, and changes nothing until you apply it.</source>
        <translation>可询问为何亏损或该改什么。模型会获知前 70% 数据上的结果。提议还会在其余数据上测试，且在您应用之前不会改变任何内容。</translation>
    </message>
    <message>
        <source>Or copy the prompt into any chat, and paste its reply.</source>
        <translation>也可将提示词复制到任意聊天工具，再粘贴其回复。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ChatSession</name>
    <message>
        <source>The AI chat</source>
        <translation>AI 聊天</translation>
    </message>
    <message>
        <source>The chat could not be read.</source>
        <translation>无法读取聊天。</translation>
    </message>
    <message>
        <source>Preparing the prompt…</source>
        <translation>正在准备提示词…</translation>
    </message>
    <message>
        <source>Nothing was sent: no model is set up.</source>
        <translation>未发送任何内容：尚未设置模型。</translation>
    </message>
    <message>
        <source>Checking the reply…</source>
        <translation>正在检查回复…</translation>
    </message>
    <message>
        <source>There is no answer, and nothing was changed.</source>
        <translation>没有回答，也未作任何更改。</translation>
    </message>
    <message>
        <source>The answer is in the chat of the playbook that you asked about.</source>
        <translation>回答在您所询问剧本的聊天中。</translation>
    </message>
    <message>
        <source>The answer could not be stored, so copy what you need.</source>
        <translation>无法存储回答，请复制所需内容。</translation>
    </message>
    <message>
        <source>The chat could not be changed.</source>
        <translation>无法更改聊天。</translation>
    </message>
    <message>
        <source>The proposal was not applied.</source>
        <translation>提议未应用。</translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation>已保存为版本 %1。</translation>
    </message>
    <message>
        <source>It is saved, but the armed version goes on.</source>
        <translation>已保存，但已启用的版本继续运行。</translation>
    </message>
    <message>
        <source>Saved, and reloaded in Live.</source>
        <translation>已保存，并已在“实盘”中重新加载。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ComparePage</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Two runs are shown at the first candle on which they decide differently, with the reasons of each. Compare the numbers as they are, combinations of a sweep, or saved runs.</source>
        <translation>显示两次运行首次决策不同的那根K线，以及各自的理由。可比较当前参数、参数扫描的组合或已保存的运行。</translation>
    </message>
    <message>
        <source>The runs could not be compared.</source>
        <translation>无法比较这些运行。</translation>
    </message>
    <message>
        <source>Where the runs part</source>
        <translation>运行的分歧点</translation>
    </message>
    <message>
        <source>The numbers as they are</source>
        <translation>当前参数</translation>
    </message>
    <message>
        <source>The selected combination</source>
        <translation>所选组合</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Alt+A</source>
        <translation>Alt+A</translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation>Alt+B</translation>
    </message>
    <message>
        <source>Keep the combination that is selected now</source>
        <translation>保留当前所选的组合</translation>
    </message>
    <message>
        <source>Open a saved run…</source>
        <translation>打开已保存的运行…</translation>
    </message>
    <message>
        <source>Open a saved run</source>
        <translation>打开已保存的运行</translation>
    </message>
    <message>
        <source>Runs (*.gbrun);;All files (*)</source>
        <translation>运行 (*.gbrun);;所有文件 (*)</translation>
    </message>
    <message>
        <source>They cover different periods, so they have no tick to compare</source>
        <translation>两者涵盖的时期不同，没有可比较的 tick</translation>
    </message>
    <message>
        <source>They first decide differently at %1</source>
        <translation>两者在 %1 首次决策不同</translation>
    </message>
    <message>
        <source>They decide alike at every tick from %1 to %2</source>
        <translation>从 %1 到 %2，两者在每个 tick 的决策都相同</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Their phases have different names, so only orders were compared.</source>
        <translation>两者的阶段名称不同，因此只比较了订单。</translation>
    </message>
    <message>
        <source>Their inputs are the same.</source>
        <translation>两者的输入相同。</translation>
    </message>
    <message>
        <source>%1 %2 · trades: %3 · profit factor %4 · drawdown %5</source>
        <translation>%1 %2 · 交易：%3 · 盈利因子 %4 · 回撤 %5</translation>
    </message>
    <message>
        <source>It has no bar at that time.</source>
        <translation>它在该时间没有K线。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ConnectionGuide</name>
    <message>
        <source>Connect MetaTrader 5</source>
        <translation>连接 MetaTrader 5</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>已全部就绪。</translation>
    </message>
    <message>
        <source>Step %1 is missing: %2</source>
        <translation>第 %1 步未完成：%2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>尚不清楚</translation>
    </message>
</context>
<context>
    <name>gb::ui::ConversationList</name>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
</context>
<context>
    <name>gb::ui::ConversationPanel</name>
    <message>
        <source>%1 closed</source>
        <translation>%1 收盘</translation>
    </message>
    <message>
        <source>Reading the conversation</source>
        <translation>正在读取对话</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>Filter the conversation</source>
        <translation>筛选对话</translation>
    </message>
    <message>
        <source>Alt+C</source>
        <translation>Alt+C</translation>
    </message>
    <message>
        <source>What the engine thought at each tick of a run is told here.</source>
        <translation>此处讲述引擎在运行中每个 tick 的思路。</translation>
    </message>
    <message>
        <source>Search the whole run</source>
        <translation>搜索整个运行</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>所有角色</translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Show routine hand-overs</source>
        <translation>显示例行交接</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>No message matches so far.</source>
        <translation>目前没有匹配的消息。</translation>
    </message>
    <message>
        <source>No message matches.</source>
        <translation>没有匹配的消息。</translation>
    </message>
    <message>
        <source>1 quiet tick</source>
        <translation>1 个无动静的 tick</translation>
    </message>
    <message>
        <source>%1 quiet ticks</source>
        <translation>%1 个无动静的 tick</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>自 %1</translation>
    </message>
    <message>
        <source>Show earlier</source>
        <translation>显示更早</translation>
    </message>
    <message>
        <source>Show later</source>
        <translation>显示更晚</translation>
    </message>
</context>
<context>
    <name>gb::ui::DataPicker</name>
    <message>
        <source>Price data</source>
        <translation>价格数据</translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation>Alt+D</translation>
    </message>
    <message>
        <source>Open price files…</source>
        <translation>打开价格文件…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Demo market (synthetic)</source>
        <translation>演示市场（合成）</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Review's data and settings</source>
        <translation>“复盘”的数据和设置</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Open price files</source>
        <translation>打开价格文件</translation>
    </message>
    <message>
        <source>Price files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>价格文件 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>gb::ui::DataView</name>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Timeframe</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>K线</translation>
    </message>
    <message>
        <source>First</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>数据空缺</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>行情时钟</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖范围</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Opening the history</source>
        <translation>正在打开历史数据</translation>
    </message>
    <message>
        <source>Opening the history was cancelled.</source>
        <translation>已取消打开历史数据。</translation>
    </message>
    <message>
        <source>Reading prices</source>
        <translation>正在读取价格</translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation>已导入的历史数据</translation>
    </message>
    <message>
        <source>Periods and files</source>
        <translation>时期和文件</translation>
    </message>
    <message>
        <source>Import price files…</source>
        <translation>导入价格文件…</translation>
    </message>
    <message>
        <source>Import price files</source>
        <translation>导入价格文件</translation>
    </message>
    <message>
        <source>Price files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>价格文件 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Playbooks, rulebooks and runs hold no prices to import. Open them in Review.</source>
        <translation>剧本、规则手册和运行不含可导入的价格。请在“复盘”中打开。</translation>
    </message>
    <message>
        <source>Backtest in Review</source>
        <translation>在“复盘”中回测</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation>Ctrl+Shift+Del</translation>
    </message>
    <message>
        <source>Read the history again</source>
        <translation>重新读取历史数据</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Save the specification</source>
        <translation>保存规格</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史数据</translation>
    </message>
    <message>
        <source>Specification</source>
        <translation>规格</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>No prices have been imported. Drop files of bars or ticks here: they are merged by symbol, and open at once from then on.</source>
        <translation>尚未导入价格。请将K线或 tick 文件拖到此处：它们会按品种合并，此后即可立即打开。</translation>
    </message>
    <message>
        <source>%1: %2 %3 bars, %4 digits</source>
        <translation>%1：%2 根 %3 K线，%4 位小数</translation>
    </message>
    <message>
        <source>A symbol's contract size, lots and periods appear here.</source>
        <translation>此处显示品种的合约规模、手数和时期。</translation>
    </message>
    <message>
        <source>The selected symbol's candles appear here.</source>
        <translation>此处显示所选品种的K线。</translation>
    </message>
    <message>
        <source>Opening the history…</source>
        <translation>正在打开历史数据…</translation>
    </message>
    <message>
        <source>The specification was not saved.</source>
        <translation>规格未保存。</translation>
    </message>
    <message>
        <source>The specification was saved.</source>
        <translation>规格已保存。</translation>
    </message>
    <message>
        <source>Delete the history</source>
        <translation>删除历史数据</translation>
    </message>
    <message>
        <source>Delete all the imported bars of %1, and its specification? The files that they came from and saved runs stay.</source>
        <translation>删除 %1 所有已导入的K线及其规格？来源文件和已保存的运行会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The history was not deleted.</source>
        <translation>历史数据未删除。</translation>
    </message>
</context>
<context>
    <name>gb::ui::DesignSession</name>
    <message>
        <source>Some unsaved work was not recovered.</source>
        <translation>部分未保存的工作未能恢复。</translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <translation>无法读取库。</translation>
    </message>
    <message>
        <source>Your unsaved edits were recovered.</source>
        <translation>已恢复您未保存的编辑。</translation>
    </message>
    <message>
        <source>The playbook could not be opened.</source>
        <translation>无法打开剧本。</translation>
    </message>
    <message>
        <source>New playbook</source>
        <translation>新剧本</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>已创建</translation>
    </message>
    <message>
        <source>New rulebook</source>
        <translation>新规则手册</translation>
    </message>
    <message>
        <source>From the example</source>
        <translation>来自示例</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>导入自 %1</translation>
    </message>
    <message>
        <source>The playbook could not be imported.</source>
        <translation>无法导入剧本。</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Copied from %1</source>
        <translation>复制自 %1</translation>
    </message>
    <message>
        <source>No version was added to the library.</source>
        <translation>未向库中添加版本。</translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation>已保存为版本 %1。</translation>
    </message>
    <message>
        <source>Nothing was saved. To save in the library alone, choose Unlink from the file.</source>
        <translation>未保存任何内容。若只想保存到库中，请选择“取消关联文件”。</translation>
    </message>
    <message>
        <source>Not saved: the file has changed on disk.</source>
        <translation>未保存：磁盘上的文件已更改。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>未删除任何内容。</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>放弃编辑</translation>
    </message>
    <message>
        <source>The edits were discarded. Undo brings them back.</source>
        <translation>已放弃编辑。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Unsaved edits, set aside</source>
        <translation>未保存的编辑，已另存</translation>
    </message>
    <message>
        <source>The linked file could not be read.</source>
        <translation>无法读取关联的文件。</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>磁盘上已更改</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>重新加载文件</translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded. Undo brings back the text before.</source>
        <translation>磁盘上的文件已更改，并已重新加载。撤销可恢复之前的文本。</translation>
    </message>
    <message>
        <source>Use the file's text</source>
        <translation>使用文件中的文本</translation>
    </message>
    <message>
        <source>The file is still linked.</source>
        <translation>文件仍处于关联状态。</translation>
    </message>
    <message>
        <source>The proposal was not applied.</source>
        <translation>提议未应用。</translation>
    </message>
    <message>
        <source>Apply the proposal</source>
        <translation>应用提议</translation>
    </message>
    <message>
        <source>“%1” has the same id, so the two share a chat and a journal.</source>
        <translation>“%1”的 id 相同，因此两者共用对话和交易日志。</translation>
    </message>
</context>
<context>
    <name>gb::ui::DesignView</name>
    <message>
        <source>For Open in Review. Design always runs past the pause.</source>
        <translation>用于“在复盘中打开”。“设计”始终会越过暂停继续运行。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation>Alt+1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation>Alt+2</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation>Alt+3</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Alt+4</source>
        <translation>Alt+4</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Alt+5</source>
        <translation>Alt+5</translation>
    </message>
    <message>
        <source>Backtest</source>
        <translation>回测</translation>
    </message>
    <message>
        <source>Alt+6</source>
        <translation>Alt+6</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>运行设置</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Give the graph more room</source>
        <translation>扩大阶段图区域</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>Go to the next finding</source>
        <translation>转到下一条检查结果</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Read the data and run again</source>
        <translation>重新读取数据并运行</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>撤销 %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做 %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>在复盘中打开</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Unsaved edits of a playbook could not be written, so quitting would lose them. Make room on the disk, or export a copy to another.

%1</source>
        <translation>剧本未保存的编辑无法写入，退出会使其丢失。请腾出磁盘空间，或将副本导出到其他磁盘。

%1</translation>
    </message>
    <message>
        <source>The new name “%1” was not accepted, so quitting would lose it.</source>
        <translation>新名称“%1”未被接受，退出会使其丢失。</translation>
    </message>
    <message>
        <source>v%1</source>
        <translation>v%1</translation>
    </message>
    <message>
        <source>the text as opened</source>
        <translation>打开时的文本</translation>
    </message>
    <message>
        <source>the example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>v%1 · edited</source>
        <translation>v%1 · 已编辑</translation>
    </message>
    <message>
        <source>v%1 · saved</source>
        <translation>v%1 · 已保存</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>运行已取消。</translation>
    </message>
    <message>
        <source>Running the backtest…</source>
        <translation>正在运行回测…</translation>
    </message>
    <message>
        <source>The backtest runs once there are no errors.</source>
        <translation>没有错误后即会运行回测。</translation>
    </message>
    <message>
        <source>Last valid edit</source>
        <translation>上次有效编辑</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，对比 %2</translation>
    </message>
    <message>
        <source>%1 bars of %2 · run in %3 ms</source>
        <translation>%1 根 %2 K线 · 运行耗时 %3 ms</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>检查结果（%1）</translation>
    </message>
</context>
<context>
    <name>gb::ui::DrawingTools</name>
    <message>
        <source>Drawing tools</source>
        <translation>绘图工具</translation>
    </message>
    <message>
        <source>Horizontal line</source>
        <translation>水平线</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Trend line</source>
        <translation>趋势线</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Fibonacci retracement</source>
        <translation>斐波那契回撤</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Delete the selected drawing</source>
        <translation>删除所选绘图</translation>
    </message>
    <message>
        <source>Undo the last change to a drawing</source>
        <translation>撤销对绘图的上次更改</translation>
    </message>
    <message>
        <source>Redo the change to a drawing</source>
        <translation>重做对绘图的更改</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Hide the drawings</source>
        <translation>隐藏绘图</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Try again to read and save the drawings</source>
        <translation>重试读取和保存绘图</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Stop drawing</source>
        <translation>停止绘图</translation>
    </message>
    <message>
        <source>Your changes to the drawings of %1 are not saved. The warning button tries again.</source>
        <translation>您对 %1 绘图的更改未保存。点击警告按钮可重试。</translation>
    </message>
    <message>
        <source>The drawings of %1 could not be read. They are left as they are.</source>
        <translation>无法读取 %1 的绘图。它们未作改动。</translation>
    </message>
</context>
<context>
    <name>gb::ui::EntryChart</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>There is no chart, since the run's file cannot be opened.
%1</source>
        <translation>无法打开运行文件，因此没有图表。
%1</translation>
    </message>
    <message>
        <source>Opening the chart</source>
        <translation>正在打开图表</translation>
    </message>
    <message>
        <source>Opening the chart was cancelled.</source>
        <translation>已取消打开图表。</translation>
    </message>
    <message>
        <source>Opening the chart…</source>
        <translation>正在打开图表…</translation>
    </message>
</context>
<context>
    <name>gb::ui::ExportMenu</name>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Save and export</source>
        <translation>保存和导出</translation>
    </message>
    <message>
        <source>Alt+E</source>
        <translation>Alt+E</translation>
    </message>
    <message>
        <source>Save the report as a web page…</source>
        <translation>将报告保存为网页…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>report.html</source>
        <translation>report.html</translation>
    </message>
    <message>
        <source>Save the report as JSON…</source>
        <translation>将报告保存为 JSON…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Reports (*.json)</source>
        <translation>报告 (*.json)</translation>
    </message>
    <message>
        <source>report.json</source>
        <translation>report.json</translation>
    </message>
    <message>
        <source>Save the trades as CSV…</source>
        <translation>将交易保存为 CSV…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Trades (*.csv)</source>
        <translation>交易 (*.csv)</translation>
    </message>
    <message>
        <source>trades.csv</source>
        <translation>trades.csv</translation>
    </message>
    <message>
        <source>Logs (*.json)</source>
        <translation>日志 (*.json)</translation>
    </message>
    <message>
        <source>log.json</source>
        <translation>log.json</translation>
    </message>
    <message>
        <source>Save the log of the candles in view…</source>
        <translation>保存可见K线的日志…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Save the log of every change…</source>
        <translation>保存所有变化的日志…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>Save the chart as PNG…</source>
        <translation>将图表保存为 PNG…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>chart.png</source>
        <translation>chart.png</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>图表已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>gb::ui::FilterBar</name>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>搜索交易日志</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Alt+U</source>
        <translation>Alt+U</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Alt+P</source>
        <translation>Alt+P</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation>Alt+R</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Alt+Y</source>
        <translation>Alt+Y</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Alt+C</source>
        <translation>Alt+C</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Alt+I</source>
        <translation>Alt+I</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Alt+T</source>
        <translation>Alt+T</translation>
    </message>
    <message>
        <source>Search notes, tags, exits…</source>
        <translation>搜索备注、标签、出场…</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation>Alt+D</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>所有日期</translation>
    </message>
    <message>
        <source>Closed from</source>
        <translation>平仓日期从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Show these days</source>
        <translation>显示这些日期</translation>
    </message>
    <message>
        <source>Run %1 · %2 · %3</source>
        <translation>运行 %1 · %2 · %3</translation>
    </message>
    <message>
        <source>All playbooks</source>
        <translation>所有剧本</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>所有运行</translation>
    </message>
    <message>
        <source>All symbols</source>
        <translation>所有品种</translation>
    </message>
    <message>
        <source>All account currencies</source>
        <translation>所有账户货币</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>所有方向</translation>
    </message>
    <message>
        <source>All outcomes</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>With or without tags</source>
        <translation>标签不限</translation>
    </message>
</context>
<context>
    <name>gb::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 处</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>已替换 %1 处</translation>
    </message>
</context>
<context>
    <name>gb::ui::FindingNotes</name>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>插入 %1</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Quick fix (%1)</source>
        <translation>快速修复（%1）</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>快速修复</translation>
    </message>
</context>
<context>
    <name>gb::ui::Form</name>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>At market</source>
        <translation>市价</translation>
    </message>
    <message>
        <source>Limit order</source>
        <translation>限价单</translation>
    </message>
    <message>
        <source>Stop order</source>
        <translation>止损挂单</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>The largest lot</source>
        <translation>最大手数</translation>
    </message>
    <message>
        <source>In lots</source>
        <translation>按手数</translation>
    </message>
    <message>
        <source>By risk at the stop</source>
        <translation>按止损风险</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>This does nothing. Pick an action.</source>
        <translation>此项不执行任何操作。请选择动作。</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>+ Action</source>
        <translation>+ 动作</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>则</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>crosses above</source>
        <translation>上穿</translation>
    </message>
    <message>
        <source>crosses below</source>
        <translation>下穿</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任一</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>买入</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>卖出</translation>
    </message>
    <message>
        <source>Signals only</source>
        <translation>仅信号</translation>
    </message>
    <message>
        <source>Ask before entries</source>
        <translation>入场前询问</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>真或假</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translation>尚未统计</translation>
    </message>
    <message>
        <source>never reached in the backtest</source>
        <translation>回测中从未到达</translation>
    </message>
    <message>
        <source>never had a value</source>
        <translation>从未有值</translation>
    </message>
    <message>
        <source>true %1 · sole blocker %2×</source>
        <translation>为真 %1 · 单独阻止 %2×</translation>
    </message>
    <message>
        <source>How often it was true</source>
        <translation>为真的频率</translation>
    </message>
    <message>
        <source>It is measured by the backtest that follows each valid edit.</source>
        <translation>由每次有效编辑后的回测统计得出。</translation>
    </message>
    <message>
        <source>True in %1 of %2 evaluations. In %3 it alone kept the condition from holding.</source>
        <translation>%2 次求值中有 %1 次为真。有 %3 次仅因它而使条件不成立。</translation>
    </message>
    <message>
        <source>Describe this rule</source>
        <translation>描述此规则</translation>
    </message>
    <message>
        <source>of these hold</source>
        <translation>条件成立</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>+ Rule</source>
        <translation>+ 规则</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>+ Group</source>
        <translation>+ 组</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>How often the whole condition held in the backtest, of the times that it was evaluated.</source>
        <translation>回测中，整个条件在所有求值中成立的频率。</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move, duplicate or remove</source>
        <translation>移动、创建副本或移除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>基于 %1</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>优先级 %1</translation>
    </message>
    <message>
        <source>taken %1×</source>
        <translation>触发 %1×</translation>
    </message>
    <message>
        <source>Close unless it is managed next</source>
        <translation>平仓，除非接下来有管理</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>平仓</translation>
    </message>
    <message>
        <source>Keep it open</source>
        <translation>保持持仓</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>+ Phase</source>
        <translation>+ 阶段</translation>
    </message>
    <message>
        <source>Evaluate when a bar closes on</source>
        <translation>在以下周期K线收盘时求值</translation>
    </message>
    <message>
        <source>+ Transition</source>
        <translation>+ 转换</translation>
    </message>
    <message>
        <source>Add transition</source>
        <translation>添加转换</translation>
    </message>
    <message>
        <source>Add management rule</source>
        <translation>添加管理规则</translation>
    </message>
    <message>
        <source>Add hold rule</source>
        <translation>添加持有规则</translation>
    </message>
    <message>
        <source>Change the indicator</source>
        <translation>更改指标</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation>更改类型</translation>
    </message>
    <message>
        <source>Add indicator</source>
        <translation>添加指标</translation>
    </message>
    <message>
        <source>+ Indicator</source>
        <translation>+ 指标</translation>
    </message>
    <message>
        <source>Add an indicator, and rules can read its outputs.</source>
        <translation>添加指标后，规则即可读取其输出。</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>+ Variable</source>
        <translation>+ 变量</translation>
    </message>
    <message>
        <source>A variable carries a value, such as a level, from one phase to the next.</source>
        <translation>变量可将一个值（如价位）从一个阶段带到下一个阶段。</translation>
    </message>
    <message>
        <source>True</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>Not renamed: %1</source>
        <translation>未重命名：%1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Enter renames it, and every reference to it.</source>
        <translation>按 Enter 重命名，并更新对它的所有引用。</translation>
    </message>
    <message>
        <source>none, or a price</source>
        <translation>无，或一个价格</translation>
    </message>
</context>
<context>
    <name>gb::ui::GraphPanel</name>
    <message>
        <source>Name of the phase</source>
        <translation>阶段名称</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从此处开始</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Try earlier</source>
        <translation>提前尝试</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Try later</source>
        <translation>延后尝试</translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation>Ctrl+Down</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Draft the short side from the long, or the long from the short (%1)</source>
        <translation>由做多一侧生成做空草稿，或由做空一侧生成做多草稿（%1）</translation>
    </message>
    <message>
        <source>Mirror from here</source>
        <translation>从此处镜像</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>阶段图</translation>
    </message>
    <message>
        <source>No phases yet. Choose Add phase, or double-click here.</source>
        <translation>尚无阶段。请选择“添加阶段”，或双击此处。</translation>
    </message>
    <message>
        <source>The graph shows once the source is valid JSON.</source>
        <translation>源码为有效 JSON 后即显示阶段图。</translation>
    </message>
    <message>
        <source>As it was when the source last parsed</source>
        <translation>源码上次解析成功时的状态</translation>
    </message>
    <message>
        <source>Drag its + to a phase to connect</source>
        <translation>将其 + 拖到某个阶段以连接</translation>
    </message>
    <message>
        <source>Drag its arrowhead to redirect it</source>
        <translation>拖动其箭头以改变指向</translation>
    </message>
    <message>
        <source>After a timeout, go to</source>
        <translation>超时后转到</translation>
    </message>
    <message>
        <source>When the trade closes, go to</source>
        <translation>交易平仓后转到</translation>
    </message>
    <message>
        <source>Lead to</source>
        <translation>指向</translation>
    </message>
    <message>
        <source>Add a transition to</source>
        <translation>添加转换至</translation>
    </message>
    <message>
        <source>Add a phase here</source>
        <translation>在此添加阶段</translation>
    </message>
</context>
<context>
    <name>gb::ui::GuardDialog</name>
    <message>
        <source>The account guard was not changed.</source>
        <translation>账户保护未更改。</translation>
    </message>
    <message>
        <source>Account guard</source>
        <translation>账户保护</translation>
    </message>
    <message>
        <source>Set the limits</source>
        <translation>设置限额</translation>
    </message>
    <message>
        <source>Starting balance</source>
        <translation>初始余额</translation>
    </message>
    <message>
        <source>Daily loss limit</source>
        <translation>每日亏损限额</translation>
    </message>
    <message>
        <source>The day starts at</source>
        <translation>每日起始时间</translation>
    </message>
    <message>
        <source>On the clock of</source>
        <translation>所用时钟</translation>
    </message>
    <message>
        <source>Total loss limit</source>
        <translation>总亏损限额</translation>
    </message>
    <message>
        <source>It trails the highest equity</source>
        <translation>追踪最高净值</translation>
    </message>
    <message>
        <source>Close everything near a limit</source>
        <translation>接近限额时全部平仓</translation>
    </message>
    <message>
        <source>With this much left</source>
        <translation>当剩余额度为</translation>
    </message>
    <message>
        <source>none; or a sum, or a share like 5%</source>
        <translation>无；或金额，或比例（如 5%）</translation>
    </message>
    <message>
        <source>Looking up the zone…</source>
        <translation>正在查找时区…</translation>
    </message>
    <message>
        <source>The starting balance</source>
        <translation>初始余额</translation>
    </message>
    <message>
        <source>With no limit, the guard is off.</source>
        <translation>未设限额时，账户保护关闭。</translation>
    </message>
    <message>
        <source>An entry is refused if it has no stop, or if its stop could breach a limit.</source>
        <translation>若入场没有止损，或其止损可能突破限额，则会被拒绝。</translation>
    </message>
    <message>
        <source>With %1 left, all is closed, also what was opened in MetaTrader.</source>
        <translation>剩余 %1 时全部平仓，包括在 MetaTrader 中开立的。</translation>
    </message>
    <message>
        <source>EQUITY IS THERE ALREADY: the guard trips at once.</source>
        <translation>净值已到达该水平：账户保护将立即触发。</translation>
    </message>
    <message>
        <source>What the day has lost so far counts.</source>
        <translation>当日已有的亏损也计算在内。</translation>
    </message>
</context>
<context>
    <name>gb::ui::GuardStrip</name>
    <message>
        <source>Account guard…</source>
        <translation>账户保护…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>The account guard's room</source>
        <translation>账户保护的剩余额度</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>TRIPPED</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>Set a daily and a total loss limit for the account.</source>
        <translation>为账户设置每日亏损限额和总亏损限额。</translation>
    </message>
    <message>
        <source>%1 is left of the daily limit of %2.</source>
        <translation>每日限额 %2，剩余 %1。</translation>
    </message>
    <message>
        <source>%1 is left of the total limit of %2.</source>
        <translation>总限额 %2，剩余 %1。</translation>
    </message>
    <message>
        <source>It has tripped, and refuses every entry.</source>
        <translation>已触发，拒绝所有入场。</translation>
    </message>
    <message>
        <source>A new entry's stop must lose less than %1.</source>
        <translation>新入场的止损亏损必须小于 %1。</translation>
    </message>
    <message>
        <source>Positions and orders that have no stop, and so no bound: %1.</source>
        <translation>没有止损、因而亏损无上限的持仓和订单：%1。</translation>
    </message>
    <message>
        <source>Guard off</source>
        <translation>保护已关闭</translation>
    </message>
</context>
<context>
    <name>gb::ui::GuidePages</name>
    <message>
        <source>None in the usual places</source>
        <translation>常见位置中未找到</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>MetaTrader's data folder</source>
        <translation>MetaTrader 数据文件夹</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>选择其他文件夹…</translation>
    </message>
    <message>
        <source>Install the files</source>
        <translation>安装文件</translation>
    </message>
    <message>
        <source>Choose libzmq</source>
        <translation>选择 libzmq</translation>
    </message>
    <message>
        <source>Libraries (*.dll)</source>
        <translation>库 (*.dll)</translation>
    </message>
    <message>
        <source>Choose the DLL…</source>
        <translation>选择 DLL…</translation>
    </message>
    <message>
        <source>Show its folder</source>
        <translation>显示其文件夹</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Command port</source>
        <translation>命令端口</translation>
    </message>
    <message>
        <source>Event port</source>
        <translation>事件端口</translation>
    </message>
    <message>
        <source>Make one and copy it</source>
        <translation>生成并复制</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Copy the token</source>
        <translation>复制令牌</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>the last one used, or ny+7</source>
        <translation>上次使用的时区，或 ny+7</translation>
    </message>
    <message>
        <source>In playbooks</source>
        <translation>剧本中</translation>
    </message>
    <message>
        <source>At the broker</source>
        <translation>经纪商处</translation>
    </message>
    <message>
        <source>A name is missing.</source>
        <translation>缺少一个名称。</translation>
    </message>
    <message>
        <source>Give both.</source>
        <translation>请两个都填写。</translation>
    </message>
    <message>
        <source>The broker has no symbol %1.</source>
        <translation>经纪商没有品种 %1。</translation>
    </message>
    <message>
        <source>Spell it as MetaTrader's Market Watch does.</source>
        <translation>请按 MetaTrader“市场报价”中的名称拼写。</translation>
    </message>
    <message>
        <source>Map it</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Mapped names</source>
        <translation>已映射的名称</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Until then the token lasts only for this run, unless GLASSBOX_MT5_TOKEN holds it.</source>
        <translation>在此之前，令牌仅在本次运行期间有效，除非已存入 GLASSBOX_MT5_TOKEN。</translation>
    </message>
    <message>
        <source>The symbol names were not read.</source>
        <translation>未能读取品种名称。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>gb::ui::GuideSteps</name>
    <message>
        <source>It is %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>No folder has been chosen.</source>
        <translation>尚未选择文件夹。</translation>
    </message>
    <message>
        <source>There is no longer a terminal in %1</source>
        <translation>%1 中已没有终端</translation>
    </message>
    <message>
        <source>Choose the terminal's folder first.</source>
        <translation>请先选择终端的文件夹。</translation>
    </message>
    <message>
        <source>This version's files are there.</source>
        <translation>此版本的文件已就位。</translation>
    </message>
    <message>
        <source>They are not installed.</source>
        <translation>文件尚未安装。</translation>
    </message>
    <message>
        <source>The files there are another version's, or have been changed.</source>
        <translation>那里的文件属于其他版本，或已被修改。</translation>
    </message>
    <message>
        <source>A 64-bit libzmq.dll is there.</source>
        <translation>64 位 libzmq.dll 已就位。</translation>
    </message>
    <message>
        <source>There is no libzmq.dll in MQL5\Libraries.</source>
        <translation>MQL5\Libraries 中没有 libzmq.dll。</translation>
    </message>
    <message>
        <source>The libzmq.dll there is not a 64-bit Windows library.</source>
        <translation>那里的 libzmq.dll 不是 64 位 Windows 库。</translation>
    </message>
    <message>
        <source>Glassbox.ex5 is up to date.</source>
        <translation>Glassbox.ex5 已是最新。</translation>
    </message>
    <message>
        <source>Glassbox.ex5 is missing, or older than its sources.</source>
        <translation>Glassbox.ex5 缺失，或比其源文件旧。</translation>
    </message>
    <message>
        <source>The broker's symbols are being read.</source>
        <translation>正在读取经纪商的品种。</translation>
    </message>
    <message>
        <source>The broker has every symbol of the watchlist and the charts.</source>
        <translation>经纪商提供自选列表和图表中的所有品种。</translation>
    </message>
    <message>
        <source>Nothing is needed: the Expert Advisor answers.</source>
        <translation>无需操作：EA 已响应。</translation>
    </message>
    <message>
        <source>Trading is allowed.</source>
        <translation>已允许交易。</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1 已关闭。</translation>
    </message>
    <message>
        <source>The server is at %1 from UTC now, as the zone says.</source>
        <translation>服务器当前相对 UTC 的偏移为 %1，与时区一致。</translation>
    </message>
    <message>
        <source>The server is at %1 from UTC now, and the zone is not. If it should be, check this computer's time.</source>
        <translation>服务器当前相对 UTC 的偏移为 %1，与时区不一致。若本应一致，请检查本机时间。</translation>
    </message>
    <message>
        <source>Terminal's folder</source>
        <translation>终端文件夹</translation>
    </message>
    <message>
        <source>Expert Advisor</source>
        <translation>EA</translation>
    </message>
    <message>
        <source>ZeroMQ library</source>
        <translation>ZeroMQ 库</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Token and ports</source>
        <translation>令牌和端口</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Server's clock</source>
        <translation>服务器时钟</translation>
    </message>
    <message>
        <source>Symbol names</source>
        <translation>品种名称</translation>
    </message>
    <message>
        <source>Choose the data folder of your MetaTrader 5, which holds MQL5. In MetaTrader, File &gt; Open Data Folder shows it.</source>
        <translation>请选择 MetaTrader 5 的数据文件夹（其中含有 MQL5）。在 MetaTrader 中，通过“文件 &gt; 打开数据文件夹”可找到它。</translation>
    </message>
    <message>
        <source>The Expert Advisor relays quotes and orders. Its sources go to MQL5\Experts\Glassbox. It has only been tried in a simulated terminal, so start on a demo account.</source>
        <translation>EA 负责转发报价和订单。其源文件会放入 MQL5\Experts\Glassbox。它只在仿真终端中试用过，因此请先从演示账户开始。</translation>
    </message>
    <message>
        <source>The Expert Advisor needs a 64-bit Windows build of libzmq 4. The step before installs one if it came with Glassbox. If not, get one from zeromq.org and choose its DLL. A libsodium.dll beside it is copied too.</source>
        <translation>EA 需要 64 位 Windows 版的 libzmq 4。若 Glassbox 自带该库，上一步会将其安装。否则请从 zeromq.org 获取并选择其 DLL。同目录下的 libsodium.dll 也会一并复制。</translation>
    </message>
    <message>
        <source>Open Glassbox.mq5 in MetaEditor, and press F7.</source>
        <translation>在 MetaEditor 中打开 Glassbox.mq5，然后按 F7。</translation>
    </message>
    <message>
        <source>The token is a password between Glassbox and the Expert Advisor: whoever has it can trade the account. Make one, and paste it into the Expert Advisor's inputs, which also have the two ports.</source>
        <translation>令牌是 Glassbox 与 EA 之间的密码：任何持有它的人都能用该账户交易。请生成一个，并粘贴到 EA 的输入参数中，两个端口也在那里设置。</translation>
    </message>
    <message>
        <source>In MetaTrader, drag Glassbox from the Navigator onto one chart. Tick Allow DLL imports, and enter the token. The Experts tab should say that it is listening. Connecting sends no order.</source>
        <translation>在 MetaTrader 中，将 Glassbox 从“导航”拖到一个图表上。勾选“允许 DLL 导入”并输入令牌。“专家”选项卡应显示它正在监听。连接不会发送任何订单。</translation>
    </message>
    <message>
        <source>Turn on Algo Trading in MetaTrader's toolbar, and tick Allow Algo Trading in the Expert Advisor's properties.</source>
        <translation>在 MetaTrader 工具栏中开启“算法交易”，并在 EA 属性中勾选“允许算法交易”。</translation>
    </message>
    <message>
        <source>Most servers keep ny+7: New York's time and seven hours. Others keep UTC, an offset such as +02:00, or a zone such as Europe/Athens. A fixed offset is wrong for a server that has summer time.</source>
        <translation>多数服务器使用 ny+7，即纽约时间加七小时。其他服务器使用 UTC、固定偏移（如 +02:00）或时区（如 Europe/Athens）。对实行夏令时的服务器，固定偏移是错误的。</translation>
    </message>
    <message>
        <source>A suffix, as in XAUUSD.a, is found by itself. Map a name if your broker calls it something else, such as GOLD, or has two that fit.</source>
        <translation>后缀（如 XAUUSD.a）会自动识别。若经纪商使用其他名称（如 GOLD），或有两个名称都匹配，请映射名称。</translation>
    </message>
    <message>
        <source>This is known once the terminal is linked.</source>
        <translation>连接终端后才能得知。</translation>
    </message>
    <message>
        <source>Glassbox has a token.</source>
        <translation>Glassbox 已有令牌。</translation>
    </message>
    <message>
        <source>There is no token yet.</source>
        <translation>尚无令牌。</translation>
    </message>
    <message>
        <source>Glassbox is not connected.</source>
        <translation>Glassbox 未连接。</translation>
    </message>
    <message>
        <source>Linked to account %1 on %2.</source>
        <translation>已连接到 %2 上的账户 %1。</translation>
    </message>
    <message>
        <source>Waiting for the terminal.</source>
        <translation>正在等待终端。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ImportDialog</name>
    <message>
        <source>How the files are read</source>
        <translation>文件读取方式</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import %1 files</source>
        <translation>导入 %1 个文件</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>读取中…</translation>
    </message>
    <message>
        <source>Symbol shown</source>
        <translation>显示的品种</translation>
    </message>
    <message>
        <source>Bars in conflict</source>
        <translation>冲突的K线</translation>
    </message>
    <message>
        <source>Settle the conflicts…</source>
        <translation>解决冲突…</translation>
    </message>
    <message>
        <source>Keep the stored bars</source>
        <translation>保留已存储的K线</translation>
    </message>
    <message>
        <source>Take the file's bars</source>
        <translation>采用文件中的K线</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The candles appear here once the file can be read.</source>
        <translation>文件可读取后，K线将显示在此处。</translation>
    </message>
    <message>
        <source>What was read, assumed and found odd appears here.</source>
        <translation>此处显示读取的内容、所作的假定和发现的异常。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
</context>
<context>
    <name>gb::ui::Inspector</name>
    <message>
        <source>to %1</source>
        <translation>至 %1</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Parts of the playbook</source>
        <translation>剧本的组成部分</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>The forms wait until the source is valid JSON.</source>
        <translation>源码为有效 JSON 后表单才可用。</translation>
    </message>
    <message>
        <source>Show the error</source>
        <translation>显示错误</translation>
    </message>
</context>
<context>
    <name>gb::ui::InstancePanels</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Follow the latest decision</source>
        <translation>跟随最新决策</translation>
    </message>
    <message>
        <source>Ctrl+End</source>
        <translation>Ctrl+End</translation>
    </message>
    <message>
        <source>An armed playbook's phases are drawn here, with the present one lit.</source>
        <translation>此处绘制已启用剧本的各阶段，并高亮当前阶段。</translation>
    </message>
    <message>
        <source>An armed playbook's variables are listed here.</source>
        <translation>此处列出已启用剧本的变量。</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>This playbook has no variables.</source>
        <translation>此剧本没有变量。</translation>
    </message>
    <message>
        <source>Each decision of an armed playbook is explained here, rule by rule.</source>
        <translation>此处逐条规则解释已启用剧本的每个决策。</translation>
    </message>
    <message>
        <source>That candle is before the first decision that is kept here.</source>
        <translation>该K线早于此处保留的第一个决策。</translation>
    </message>
    <message>
        <source>Nothing was evaluated in that candle: the phase was waiting for a close.</source>
        <translation>该K线内未进行任何求值：阶段正在等待收盘。</translation>
    </message>
    <message>
        <source>It decides at the next close that its phase waits for.</source>
        <translation>它将在其阶段所等待的下一次收盘时决策。</translation>
    </message>
    <message>
        <source>What an armed playbook thinks is told here as it happens.</source>
        <translation>此处实时讲述已启用剧本的思路。</translation>
    </message>
    <message>
        <source>Signals only: no order is sent. These trades are on paper.</source>
        <translation>仅信号：不发送订单。这些交易是模拟的。</translation>
    </message>
    <message>
        <source>A rulebook's model has no phases. Its setups are drawn on the chart.</source>
        <translation>规则手册的模型没有阶段。其形态绘制在图表上。</translation>
    </message>
</context>
<context>
    <name>gb::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消（Esc）</translation>
    </message>
</context>
<context>
    <name>gb::ui::JournalView</name>
    <message>
        <source>Read the journal again</source>
        <translation>重新读取交易日志</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Go to Review</source>
        <translation>转到复盘</translation>
    </message>
    <message>
        <source>Alt+G</source>
        <translation>Alt+G</translation>
    </message>
    <message>
        <source>Export these trades as CSV…</source>
        <translation>将这些交易导出为 CSV…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export the journal</source>
        <translation>导出交易日志</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Add a run file…</source>
        <translation>添加运行文件…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Add runs to the journal</source>
        <translation>将运行添加到交易日志</translation>
    </message>
    <message>
        <source>Glassbox runs (*.gbrun)</source>
        <translation>Glassbox 运行 (*.gbrun)</translation>
    </message>
    <message>
        <source>Open the trade in Review</source>
        <translation>在复盘中打开交易</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Open the run in Review</source>
        <translation>在复盘中打开运行</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>Show only its trades</source>
        <translation>仅显示其交易</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Delete the run…</source>
        <translation>删除运行…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation>Ctrl+Shift+Del</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>在复盘中打开</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>保留的运行</translation>
    </message>
    <message>
        <source>Selected trade</source>
        <translation>所选交易</translation>
    </message>
    <message>
        <source>Figures by group</source>
        <translation>分组统计</translation>
    </message>
    <message>
        <source>Management and excursions</source>
        <translation>管理与最大浮盈浮亏</translation>
    </message>
    <message>
        <source>Win rates by entry condition</source>
        <translation>各入场条件的胜率</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Analytics</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Your note or tags are not saved yet. They are held here and tried again.</source>
        <translation>您的备注或标签尚未保存。已暂存于此，并会重试。</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Working out the figures</source>
        <translation>正在计算统计数据</translation>
    </message>
    <message>
        <source>Working out the figures was cancelled.</source>
        <translation>已取消计算统计数据。</translation>
    </message>
    <message>
        <source>Reading the journal…</source>
        <translation>正在读取交易日志…</translation>
    </message>
    <message>
        <source>The journal could not be read.</source>
        <translation>无法读取交易日志。</translation>
    </message>
    <message>
        <source>The trades appear once the workspace can be read.</source>
        <translation>工作区可读取后即显示交易。</translation>
    </message>
    <message>
        <source>The figures could not be worked out.</source>
        <translation>无法计算统计数据。</translation>
    </message>
    <message>
        <source>No trade passes the filters.</source>
        <translation>没有符合筛选条件的交易。</translation>
    </message>
    <message>
        <source>Trades shown: %1 of %2 · kept runs: %3</source>
        <translation>显示的交易：%1 / %2 · 保留的运行：%3</translation>
    </message>
    <message>
        <source>A selected trade shows its conditions, management, indicators and your notes here.</source>
        <translation>此处显示所选交易的条件、管理、指标和您的备注。</translation>
    </message>
    <message>
        <source>A selected trade is shown on its chart here.</source>
        <translation>此处在图表上显示所选交易。</translation>
    </message>
    <message>
        <source>Trades are grouped here by exit, session, volatility and management.</source>
        <translation>此处按出场、时段、波动率和管理对交易分组。</translation>
    </message>
    <message>
        <source>Each entry condition's win rate is shown here.</source>
        <translation>此处显示各入场条件的胜率。</translation>
    </message>
    <message>
        <source>The profit of each day is shown here.</source>
        <translation>此处显示每日利润。</translation>
    </message>
    <message>
        <source>The trade's indicators could not be read.</source>
        <translation>无法读取该交易的指标。</translation>
    </message>
    <message>
        <source>Runs that you keep in Review are listed here. A saved run can be added too.</source>
        <translation>此处列出您在“复盘”中保留的运行。也可添加已保存的运行。</translation>
    </message>
    <message>
        <source>A note or tags in the journal could not be saved.</source>
        <translation>交易日志中的备注或标签无法保存。</translation>
    </message>
    <message>
        <source>Keeping the run…</source>
        <translation>正在保留运行…</translation>
    </message>
    <message>
        <source>The run was not added.</source>
        <translation>运行未添加。</translation>
    </message>
    <message>
        <source>It is kept already, as run %1.</source>
        <translation>此前已保留为运行 %1。</translation>
    </message>
    <message>
        <source>It is kept as run %1.</source>
        <translation>已保留为运行 %1。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Delete run %1 of %2?

Its file goes, with its bookmarks and its trades in the journal (%3).</source>
        <translation>删除 %2 的运行 %1？

其文件将被删除，连同其书签及其在交易日志中的交易（%3）。</translation>
    </message>
    <message>
        <source>Trades that lose your notes or tags: %1.</source>
        <translation>将丢失您的备注或标签的交易：%1。</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>删除运行</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Run %1 is deleted.</source>
        <translation>运行 %1 已删除。</translation>
    </message>
    <message>
        <source>The run could not be deleted.</source>
        <translation>无法删除该运行。</translation>
    </message>
    <message>
        <source>Close a trade in Live, or keep a run in Review, and it is journalled here.</source>
        <translation>在“实盘”中平掉一笔交易，或在“复盘”中保留一次运行，它就会记入这里。</translation>
    </message>
</context>
<context>
    <name>gb::ui::LibraryActions</name>
    <message>
        <source>New blank playbook</source>
        <translation>新建空白剧本</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>New rulebook</source>
        <translation>新规则手册</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Open a file, and save to it…</source>
        <translation>打开文件并保存到该文件…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open a playbook or a rulebook</source>
        <translation>打开剧本或规则手册</translation>
    </message>
    <message>
        <source>Import a copy…</source>
        <translation>导入副本…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import playbooks or rulebooks</source>
        <translation>导入剧本或规则手册</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Versions…</source>
        <translation>版本…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>放弃编辑</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5</source>
        <translation>Ctrl+Shift+F5</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Export a copy…</source>
        <translation>导出副本…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Unlink from the file</source>
        <translation>取消关联文件</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation>Ctrl+Shift+Del</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>From an example</source>
        <translation>从示例</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Alt+F</source>
        <translation>Alt+F</translation>
    </message>
    <message>
        <source>Playbooks and rulebooks (*.json *.yaml *.yml);;All files (*)</source>
        <translation>剧本和规则手册 (*.json *.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Export the rulebook</source>
        <translation>导出规则手册</translation>
    </message>
    <message>
        <source>Rulebooks (*.yaml *.yml)</source>
        <translation>规则手册 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Export the playbook</source>
        <translation>导出剧本</translation>
    </message>
    <message>
        <source>Playbooks (*.json)</source>
        <translation>剧本 (*.json)</translation>
    </message>
    <message>
        <source>Delete “%1” with all its versions (%2) and any unsaved edits? This cannot be undone.</source>
        <translation>删除“%1”及其所有版本（%2）和未保存的编辑？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete the unsaved “%1”? This cannot be undone.</source>
        <translation>删除未保存的“%1”？此操作无法撤销。</translation>
    </message>
    <message>
        <source>The file %1 stays as it is.</source>
        <translation>文件 %1 保持不变。</translation>
    </message>
    <message>
        <source>Delete the rulebook</source>
        <translation>删除规则手册</translation>
    </message>
    <message>
        <source>Delete the playbook</source>
        <translation>删除剧本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>gb::ui::LiveChart</name>
    <message>
        <source>No market is running. Choose one in the toolbar.</source>
        <translation>没有运行中的市场。请在工具栏中选择。</translation>
    </message>
    <message>
        <source>Click a symbol of the watchlist to chart it here.</source>
        <translation>点击自选列表中的品种，即可在此显示其图表。</translation>
    </message>
    <message>
        <source>Waiting for the candles of %1…</source>
        <translation>正在等待 %1 的K线…</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>gb::ui::LiveDesk</name>
    <message>
        <source>Preparing the market</source>
        <translation>正在准备市场</translation>
    </message>
    <message>
        <source>No market is running.</source>
        <translation>没有运行中的市场。</translation>
    </message>
    <message>
        <source>Choose one in the toolbar.</source>
        <translation>请在工具栏中选择。</translation>
    </message>
    <message>
        <source>The kill switch could not be stored.</source>
        <translation>无法存储紧急停止状态。</translation>
    </message>
    <message>
        <source>The live engine has stopped reporting. Check your positions in MetaTrader.</source>
        <translation>实盘引擎已停止报告。请在 MetaTrader 中检查您的持仓。</translation>
    </message>
    <message>
        <source>The market was changed or connected anew before the answer came.</source>
        <translation>答复到达之前，市场已更换或重新连接。</translation>
    </message>
    <message>
        <source>See what is armed and held, and do it again if it is missing.</source>
        <translation>请查看已启用的剧本和持仓，如有缺失请重新操作。</translation>
    </message>
</context>
<context>
    <name>gb::ui::LiveView</name>
    <message>
        <source>Live</source>
        <translation>实盘</translation>
    </message>
    <message>
        <source>Arm a playbook…</source>
        <translation>启用剧本…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Watchlist</source>
        <translation>自选列表</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>下单面板</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Positions and orders</source>
        <translation>持仓和订单</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Playbooks</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Phase graph</source>
        <translation>阶段图</translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
        <translation>Ctrl+F8</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation>Ctrl+F7</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Connect MetaTrader…</source>
        <translation>连接 MetaTrader…</translation>
    </message>
    <message>
        <source>The market was not started.</source>
        <translation>市场未启动。</translation>
    </message>
    <message>
        <source>The saved rulebook was not taken.</source>
        <translation>已保存的规则手册未被采用。</translation>
    </message>
    <message>
        <source>Selected position</source>
        <translation>所选持仓</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Live (%1)</source>
        <translation>实盘（%1）</translation>
    </message>
    <message>
        <source>The replay has ended</source>
        <translation>回放已结束</translation>
    </message>
    <message>
        <source>Synthetic prices, which predict nothing</source>
        <translation>合成价格，不具任何预测性</translation>
    </message>
    <message>
        <source>Replayed history</source>
        <translation>回放的历史数据</translation>
    </message>
    <message>
        <source>%1 (%2) · %3</source>
        <translation>%1（%2）· %3</translation>
    </message>
    <message>
        <source>Quit and leave it</source>
        <translation>保持原状并退出</translation>
    </message>
    <message>
        <source>Open a recorded day in Review…</source>
        <translation>在“复盘”中打开已记录的交易日…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
</context>
<context>
    <name>gb::ui::LuckPage</name>
    <message>
        <source>Redraw the trades</source>
        <translation>重新抽样交易</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation>蒙特卡洛</translation>
    </message>
    <message>
        <source>Redrawing the trades</source>
        <translation>正在重新抽样交易</translation>
    </message>
    <message>
        <source>Monte Carlo draws the selected combination's trades again at random, to show the profits and drawdowns that other luck could bring. With none selected, it takes the numbers as they are.</source>
        <translation>蒙特卡洛对所选组合的交易重新随机抽样，以显示运气不同时可能出现的利润和回撤。未选择组合时使用当前参数。</translation>
    </message>
    <message>
        <source>The trades could not be redrawn.</source>
        <translation>无法对交易重新抽样。</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>抽样次数</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Loss limit</source>
        <translation>亏损限额</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Only reorder</source>
        <translation>仅重排顺序</translation>
    </message>
    <message>
        <source>Percentiles and chances</source>
        <translation>百分位数和概率</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Money, or a share of the balance</source>
        <translation>金额，或余额的比例</translation>
    </message>
    <message>
        <source>Draw no trade twice</source>
        <translation>每笔交易不重复抽取</translation>
    </message>
    <message>
        <source>%1 draws of %2 trades</source>
        <translation>抽样 %1 次，每次 %2 笔交易</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>百分位</translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation>净利润</translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation>最大回撤</translation>
    </message>
    <message>
        <source>The run itself</source>
        <translation>运行本身</translation>
    </message>
    <message>
        <source>The chance of</source>
        <translation>发生概率</translation>
    </message>
    <message>
        <source>Ending with a loss</source>
        <translation>以亏损告终</translation>
    </message>
    <message>
        <source>Falling %1 under the first balance</source>
        <translation>较初始余额下跌 %1</translation>
    </message>
    <message>
        <source>Falling %1 from a peak</source>
        <translation>自峰值下跌 %1</translation>
    </message>
    <message>
        <source>Falls are measured between closed trades, which are drawn independently. Open losses and losing streaks make real falls deeper.</source>
        <translation>跌幅按已平仓交易计算，各笔交易独立抽取。浮动亏损和连续亏损会使实际跌幅更深。</translation>
    </message>
</context>
<context>
    <name>gb::ui::MainWindow</name>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Ctrl+Shift+0</source>
        <translation>Ctrl+Shift+0</translation>
    </message>
    <message>
        <source>Cancel running jobs</source>
        <translation>取消运行中的任务</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation>切换深色/浅色</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation>无法将设置写入 %1。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ManualPage</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>gb::ui::ManualWindow</name>
    <message>
        <source>Glassbox manual</source>
        <translation>Glassbox 手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gb::ui::MarketPicker</name>
    <message>
        <source>The symbols' bars are of different timeframes.</source>
        <translation>各品种的K线周期不同。</translation>
    </message>
    <message>
        <source>Practise on those of one timeframe.</source>
        <translation>请用同一周期的品种练习。</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>市场</translation>
    </message>
    <message>
        <source>Alt+M</source>
        <translation>Alt+M</translation>
    </message>
    <message>
        <source>The replay's speed</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>Alt+V</source>
        <translation>Alt+V</translation>
    </message>
    <message>
        <source>Paper, on the demo market</source>
        <translation>模拟，使用演示市场</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Practice, on Review's prices and settings</source>
        <translation>练习，使用“复盘”的价格和设置</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Practice, on price files…</source>
        <translation>练习，使用价格文件…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Practise on price files</source>
        <translation>用价格文件练习</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Paper, on MetaTrader's prices</source>
        <translation>模拟，使用 MetaTrader 价格</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>MetaTrader 5 account</source>
        <translation>MetaTrader 5 账户</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Connection guide…</source>
        <translation>连接向导…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Play or pause the replay</source>
        <translation>播放或暂停回放</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Change the market</source>
        <translation>切换市场</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Paper positions or orders are open in %1.</source>
        <translation>%1 中有未了结的模拟持仓或订单。</translation>
    </message>
    <message>
        <source>Positions or orders are open in %1. Their stops and targets stay at the broker, and nothing else manages them.</source>
        <translation>%1 中有未了结的持仓或订单。其止损和止盈仍保留在经纪商处，此外不再有任何管理。</translation>
    </message>
    <message>
        <source>Armed playbooks do nothing until Glassbox is back on this account.</source>
        <translation>在 Glassbox 回到此账户之前，已启用的剧本不会执行任何操作。</translation>
    </message>
    <message>
        <source>The account guard cannot close anything meanwhile.</source>
        <translation>在此期间，账户保护无法平仓。</translation>
    </message>
    <message>
        <source>No market</source>
        <translation>无市场</translation>
    </message>
    <message>
        <source>Demo market</source>
        <translation>演示市场</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>MetaTrader 5</source>
        <translation>MetaTrader 5</translation>
    </message>
    <message>
        <source>MetaTrader's prices</source>
        <translation>MetaTrader 价格</translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation>无法将设置写入 %1。</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Paper positions or orders are open in %1. They end with this replay, and only closed trades enter the journal.</source>
        <translation>%1 中有未平的模拟持仓或订单。它们将随本次回放结束，只有已平仓的交易会记入交易日志。</translation>
    </message>
</context>
<context>
    <name>gb::ui::NumbersForm</name>
    <message>
        <source>Vary another number</source>
        <translation>添加扫描参数</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Number to vary</source>
        <translation>扫描参数</translation>
    </message>
    <message>
        <source>Its values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>from:to:step, or a,b,c</source>
        <translation>起点:终点:步长，或 a,b,c</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>当前 %1</translation>
    </message>
    <message>
        <source>Stop varying it</source>
        <translation>不再扫描此参数</translation>
    </message>
    <message>
        <source>No number is chosen to vary.</source>
        <translation>未选择要调整的数值。</translation>
    </message>
    <message>
        <source>Combinations: %1 of %2</source>
        <translation>组合：%1 / %2</translation>
    </message>
    <message>
        <source>Combinations: %1</source>
        <translation>组合：%1</translation>
    </message>
    <message>
        <source>A saved run's numbers cannot be varied.</source>
        <translation>已保存运行的参数无法改变。</translation>
    </message>
    <message>
        <source>Choose a playbook and price data.</source>
        <translation>请选择剧本和价格数据。</translation>
    </message>
</context>
<context>
    <name>gb::ui::PhasePanel</name>
    <message>
        <source>A run's phases are drawn here, with the present one lit.</source>
        <translation>此处绘制运行的各阶段，并高亮当前阶段。</translation>
    </message>
    <message>
        <source>A rulebook's models have no phases. The conversation tells how far each has got.</source>
        <translation>规则手册的模型没有阶段。各模型的进展可在对话中查看。</translation>
    </message>
</context>
<context>
    <name>gb::ui::PlaybookChoice</name>
    <message>
        <source>Rulebook</source>
        <translation>规则手册</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Open a rulebook</source>
        <translation>打开规则手册</translation>
    </message>
    <message>
        <source>Open a playbook</source>
        <translation>打开剧本</translation>
    </message>
    <message>
        <source>Rulebooks (*.yaml *.yml);;All files (*)</source>
        <translation>规则手册 (*.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Playbooks (*.json);;All files (*)</source>
        <translation>剧本 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>The library cannot be read</source>
        <translation>无法读取库</translation>
    </message>
    <message>
        <source>%1 · v%2</source>
        <translation>%1 · v%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>读取中…</translation>
    </message>
    <message>
        <source>It cannot run; Design shows each mistake. %1</source>
        <translation>无法运行；可在“设计”中查看每个错误。%1</translation>
    </message>
    <message>
        <source>It has warnings; Design shows them. </source>
        <translation>存在警告；可在“设计”中查看。 </translation>
    </message>
</context>
<context>
    <name>gb::ui::PlaybookDocument</name>
    <message>
        <source>The source is not valid YAML just now, so only it can be edited.</source>
        <translation>源码目前不是有效的 YAML，因此只能编辑源码。</translation>
    </message>
    <message>
        <source>The source is not valid JSON just now, so only it can be edited.</source>
        <translation>源码目前不是有效的 JSON，因此只能编辑源码。</translation>
    </message>
    <message>
        <source>Mend the error that Findings shows, or undo.</source>
        <translation>请修正“检查结果”中显示的错误，或撤销。</translation>
    </message>
    <message>
        <source>That edit is for a playbook, and this is a rulebook.</source>
        <translation>该编辑适用于剧本，而这是规则手册。</translation>
    </message>
    <message>
        <source>Open a playbook first.</source>
        <translation>请先打开剧本。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>gb::ui::PositionsPanel</name>
    <message>
        <source>Ticket %1. </source>
        <translation>单号 %1。 </translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Glassbox did not open it, so the kill switch leaves it.</source>
        <translation>它不是由 Glassbox 开立的，因此紧急停止不会处理它。</translation>
    </message>
    <message>
        <source>Unmanaged</source>
        <translation>未管理</translation>
    </message>
    <message>
        <source>It is this workspace's, but nothing manages it.</source>
        <translation>它属于此工作区，但未受任何管理。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>您</translation>
    </message>
    <message>
        <source>Positions and orders</source>
        <translation>持仓和订单</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>盈亏</translation>
    </message>
    <message>
        <source>By</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>余额</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>净值</translation>
    </message>
    <message>
        <source>Open profit</source>
        <translation>浮动盈亏</translation>
    </message>
    <message>
        <source>From here to the stops</source>
        <translation>现价至止损的盈亏</translation>
    </message>
    <message>
        <source>Free margin</source>
        <translation>可用保证金</translation>
    </message>
    <message>
        <source>Move the stop to breakeven</source>
        <translation>将止损移至保本价</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>The stop was not moved: %1.</source>
        <translation>止损未移动：%1。</translation>
    </message>
    <message>
        <source>Change the stop and target…</source>
        <translation>修改止损和止盈…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Close half</source>
        <translation>平仓一半</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Close a part…</source>
        <translation>部分平仓…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Close or cancel</source>
        <translation>平仓或撤单</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Hand to a playbook…</source>
        <translation>移交给剧本…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Take it back from the playbook</source>
        <translation>从剧本收回</translation>
    </message>
    <message>
        <source>Ctrl+Shift+U</source>
        <translation>Ctrl+Shift+U</translation>
    </message>
    <message>
        <source>Not taken back: %1.</source>
        <translation>未收回：%1。</translation>
    </message>
    <message>
        <source>Not cancelled: %1.</source>
        <translation>未撤单：%1。</translation>
    </message>
    <message>
        <source>Not closed: %1.</source>
        <translation>未平仓：%1。</translation>
    </message>
    <message>
        <source>closing…</source>
        <translation>平仓中…</translation>
    </message>
    <message>
        <source>sending…</source>
        <translation>发送中…</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>挂单</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>BE</source>
        <translation>保本</translation>
    </message>
    <message>
        <source>½</source>
        <translation>½</translation>
    </message>
    <message>
        <source>✕</source>
        <translation>✕</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Not limited</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>Nothing is held. The ticket opens a position or places an order.</source>
        <translation>暂无持仓或订单。可通过下单面板开仓或挂单。</translation>
    </message>
    <message>
        <source>The account's positions are not known yet.</source>
        <translation>账户的持仓尚不清楚。</translation>
    </message>
</context>
<context>
    <name>gb::ui::Preferences</name>
    <message>
        <source>%1 is from a newer Glassbox, so it is left as it is and settings are not saved. Update Glassbox, or choose another folder with --workspace.</source>
        <translation>%1 来自较新的 Glassbox，因此不作改动，设置也不会保存。请更新 Glassbox，或用 --workspace 选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a settings file, so it is left as it is and settings are not saved. Delete it to start afresh.</source>
        <translation>%1 无法作为设置文件读取，因此不作改动，设置也不会保存。删除它即可重新开始。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ProfitCalendar</name>
    <message>
        <source>Profit by day</source>
        <translation>每日利润</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>周</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation>Alt+PgUp</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation>Alt+PgDown</translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation>%1 R</translation>
    </message>
    <message>
        <source>1 trade</source>
        <translation>1 笔交易</translation>
    </message>
    <message>
        <source>%1 trades</source>
        <translation>%1 笔交易</translation>
    </message>
    <message>
        <source>%1: %2, %3 won. Click to show only these.</source>
        <translation>%1：%2，%3 笔盈利。点击仅显示这些交易。</translation>
    </message>
    <message>
        <source>Week from %1</source>
        <translation>%1 起的一周</translation>
    </message>
</context>
<context>
    <name>gb::ui::ReadingForm</name>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>from the file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation>行情时钟</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The clock of the file's times: ny+7 (most MetaTrader servers), UTC, +02:00 or Europe/Athens</source>
        <translation>文件中时间所用的时钟：ny+7（多数 MetaTrader 服务器）、UTC、+02:00 或 Europe/Athens</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>A time is</source>
        <translation>时间表示</translation>
    </message>
    <message>
        <source>Its bar's opening</source>
        <translation>K线开盘时间</translation>
    </message>
    <message>
        <source>Its bar's end</source>
        <translation>K线结束时间</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>合约</translation>
    </message>
    <message>
        <source>the symbol's size</source>
        <translation>品种的合约规模</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>小数位</translation>
    </message>
    <message>
        <source>the data's</source>
        <translation>取自数据</translation>
    </message>
    <message>
        <source>Zones in the file</source>
        <translation>文件中的时区</translation>
    </message>
    <message>
        <source>Are right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Are ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>错误行</translation>
    </message>
    <message>
        <source>Refuse the file</source>
        <translation>拒绝该文件</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>--digits cannot be %1.</source>
        <translation>--digits 不能为 %1。</translation>
    </message>
    <message>
        <source>Write it like 2.</source>
        <translation>请写成 2 的形式。</translation>
    </message>
    <message>
        <source>--contract-size cannot be %1.</source>
        <translation>--contract-size 不能为 %1。</translation>
    </message>
    <message>
        <source>Write it like 100000, with no commas.</source>
        <translation>请写成 100000 的形式，不带逗号。</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>不读取</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开盘价</translation>
    </message>
    <message>
        <source>High</source>
        <translation>最高价</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>最低价</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>收盘价</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>成交量</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bid</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Ask</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>第 %1 列的内容</translation>
    </message>
</context>
<context>
    <name>gb::ui::RecordedDays</name>
    <message>
        <source>Recorded days</source>
        <translation>已记录的交易日</translation>
    </message>
    <message>
        <source>First bar (UTC)</source>
        <translation>首根K线（UTC）</translation>
    </message>
    <message>
        <source>Last bar</source>
        <translation>最后一根K线</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>市场</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>在复盘中打开</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>读取中…</translation>
    </message>
    <message>
        <source>No day has been recorded here. A playbook records each day that it is armed on MetaTrader's prices.</source>
        <translation>这里还没有已记录的交易日。剧本在 MetaTrader 行情上启用的每一天都会被记录。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Running the day again…</source>
        <translation>正在重新运行该交易日…</translation>
    </message>
</context>
<context>
    <name>gb::ui::ReportPlots</name>
    <message>
        <source>%1: %2, %3 %4</source>
        <comment>period, return, profit, currency</comment>
        <translation>%1：%2，%3 %4</translation>
    </message>
    <message>
        <source>Monthly returns</source>
        <translation>月度收益率</translation>
    </message>
    <message>
        <source>Trades by R multiple</source>
        <translation>交易的 R 倍数分布</translation>
    </message>
    <message>
        <source>Returns by month and year, in percent</source>
        <translation>月度和年度收益率（百分比）</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>A run's results are drawn here.</source>
        <translation>此处绘制运行的结果。</translation>
    </message>
</context>
<context>
    <name>gb::ui::RerunDriver</name>
    <message>
        <source>The rulebook</source>
        <translation>规则手册</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>正在读取数据</translation>
    </message>
    <message>
        <source>Running the edit</source>
        <translation>正在运行编辑后的版本</translation>
    </message>
    <message>
        <source>Running the saved version</source>
        <translation>正在运行已保存的版本</translation>
    </message>
</context>
<context>
    <name>gb::ui::ResearchView</name>
    <message>
        <source>Research</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Reading the strategy</source>
        <translation>正在读取策略</translation>
    </message>
    <message>
        <source>Numbers to vary</source>
        <translation>扫描参数</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>运行设置</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Selected combination</source>
        <translation>所选组合</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <translation>无法读取库。</translation>
    </message>
    <message>
        <source>Same as Review</source>
        <translation>与复盘相同</translation>
    </message>
    <message>
        <source>Alt+G</source>
        <translation>Alt+G</translation>
    </message>
    <message>
        <source>What makes a combination the best</source>
        <translation>最佳组合的评判标准</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>These files were not opened.</source>
        <translation>这些文件未打开。</translation>
    </message>
    <message>
        <source>The strategy could not be read.</source>
        <translation>无法读取策略。</translation>
    </message>
    <message>
        <source>Best by: %1</source>
        <translation>择优依据：%1</translation>
    </message>
</context>
<context>
    <name>gb::ui::ResultPanels</name>
    <message>
        <source>Adding up the run so far</source>
        <translation>正在汇总目前的运行结果</translation>
    </message>
    <message>
        <source>Selected trade</source>
        <translation>所选交易</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>A run's trades are listed here.</source>
        <translation>此处列出运行的交易。</translation>
    </message>
    <message>
        <source>A run's equity and drawdown are drawn here.</source>
        <translation>此处绘制运行的净值和回撤。</translation>
    </message>
    <message>
        <source>A run's monthly returns and R multiples are drawn here.</source>
        <translation>此处绘制运行的月度收益率和 R 倍数。</translation>
    </message>
    <message>
        <source>The trade that you select in a run is described here.</source>
        <translation>此处说明您在运行中选择的交易。</translation>
    </message>
    <message>
        <source>A run's figures, warnings and assumptions are reported here.</source>
        <translation>此处报告运行的统计数据、警告和假设。</translation>
    </message>
    <message>
        <source>This is about the whole run, so it is hidden during a replay.</source>
        <translation>此内容涉及整个运行，因此回放期间隐藏。</translation>
    </message>
    <message>
        <source>No trade has closed so far.</source>
        <translation>目前尚无交易平仓。</translation>
    </message>
    <message>
        <source>This run made no trade. Blockers says why.</source>
        <translation>此运行没有交易。原因见“阻碍因素”。</translation>
    </message>
    <message>
        <source>A trade is described here once the replay has passed its exit.</source>
        <translation>回放越过某笔交易的出场后，此处即显示其说明。</translation>
    </message>
    <message>
        <source>This run has no trade to describe.</source>
        <translation>此运行没有可说明的交易。</translation>
    </message>
    <message>
        <source>Select a trade to have it described.</source>
        <translation>选择一笔交易以查看说明。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ResultsPanel</name>
    <message>
        <source>Net profit</source>
        <translation>净利润</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Drawdown</source>
        <translation>回撤</translation>
    </message>
    <message>
        <source>Why no trade was made</source>
        <translation>没有交易的原因</translation>
    </message>
    <message>
        <source>Why it could not run</source>
        <translation>无法运行的原因</translation>
    </message>
    <message>
        <source>%1: the change from the saved version</source>
        <translation>%1：相对已保存版本的变化</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>It could not run.</source>
        <translation>无法运行。</translation>
    </message>
    <message>
        <source>It could not run: %1</source>
        <translation>无法运行：%1</translation>
    </message>
    <message>
        <source>Net profit, %1</source>
        <translation>净利润，%1</translation>
    </message>
    <message>
        <source>No trade was made.</source>
        <translation>没有产生交易。</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>The drawdown pause would have tripped on %1</source>
        <translation>回撤暂停本会在 %1 触发</translation>
    </message>
    <message>
        <source>Synthetic data</source>
        <translation>合成数据</translation>
    </message>
    <message>
        <source>Warnings: %1 (point here to read)</source>
        <translation>警告：%1（悬停查看）</translation>
    </message>
</context>
<context>
    <name>gb::ui::ReviewView</name>
    <message>
        <source>The chart could not be prepared.</source>
        <translation>无法准备图表。</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>运行设置</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>阻碍因素</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>收益率</translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation>Ctrl+F7</translation>
    </message>
    <message>
        <source>Phase graph</source>
        <translation>阶段图</translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
        <translation>Ctrl+F8</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>净值</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <translation>无法读取库。</translation>
    </message>
    <message>
        <source>Run settings (%1)</source>
        <translation>运行设置（%1）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Run the example</source>
        <translation>运行示例</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Running the backtest</source>
        <translation>正在运行回测</translation>
    </message>
    <message>
        <source>Choose a playbook and price data, or drop their files here.</source>
        <translation>请选择剧本和价格数据，或将其文件拖到此处。</translation>
    </message>
    <message>
        <source>These files were not opened.</source>
        <translation>这些文件未打开。</translation>
    </message>
    <message>
        <source>Some bookmarks could not be saved in their run's file.</source>
        <translation>部分书签无法保存到其运行文件中。</translation>
    </message>
    <message>
        <source>Running the backtest…</source>
        <translation>正在运行回测…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settings · %1</source>
        <translation>设置 · %1</translation>
    </message>
    <message>
        <source>The chart appears once a backtest has run. Mend the error above, or start from the example.</source>
        <translation>运行回测后即显示图表。请修正上方的错误，或从示例开始。</translation>
    </message>
    <message>
        <source>The saved run could not be opened.</source>
        <translation>无法打开已保存的运行。</translation>
    </message>
    <message>
        <source>The backtest could not run. The last good run is still shown.</source>
        <translation>回测无法运行。当前仍显示上次成功的运行。</translation>
    </message>
    <message>
        <source>The backtest could not run.</source>
        <translation>回测无法运行。</translation>
    </message>
    <message>
        <source>The run was cancelled. The run before it is still shown.</source>
        <translation>运行已取消。当前仍显示上一次运行。</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>运行已取消。</translation>
    </message>
    <message>
        <source>A saved run's settings cannot be changed.</source>
        <translation>已保存运行的设置无法更改。</translation>
    </message>
    <message>
        <source>%1 bars of %2 · trades: %3 · read in %4 ms, run in %5 ms</source>
        <translation>%1 根 %2 K线 · 交易：%3 · 读取 %4 ms，运行 %5 ms</translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation>本次运行没有产生交易。</translation>
    </message>
    <message>
        <source>The rulebook was not reloaded, and the rules in force stay.</source>
        <translation>规则手册未重新加载，现行规则保持不变。</translation>
    </message>
    <message>
        <source>The rulebook was saved with no rule changed.</source>
        <translation>规则手册已保存，规则没有变化。</translation>
    </message>
    <message>
        <source>New rules from the next tick: %1</source>
        <translation>新规则自下一个 tick 起生效：%1</translation>
    </message>
</context>
<context>
    <name>gb::ui::RulebookForms</name>
    <message>
        <source>The forms wait until the source is valid YAML.</source>
        <translation>源码为有效 YAML 后表单才可用。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Parts of the rulebook</source>
        <translation>规则手册的组成部分</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>规则手册</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
</context>
<context>
    <name>gb::ui::RulebookOverview</name>
    <message>
        <source>The hours of a day</source>
        <translation>一天中的各小时</translation>
    </message>
    <message>
        <source>SB</source>
        <translation>SB</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>盈亏</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Setups</source>
        <translation>形态</translation>
    </message>
    <message>
        <source>Results by model</source>
        <translation>各模型的结果</translation>
    </message>
    <message>
        <source>Results by session</source>
        <translation>各时段的结果</translation>
    </message>
    <message>
        <source>Refused setups</source>
        <translation>被拒绝的形态</translation>
    </message>
    <message>
        <source>Orders are placed in the coloured hours, on New York's clock</source>
        <translation>在着色的时间内下单，按纽约时间</translation>
    </message>
    <message>
        <source>The kill zones are off, so orders are placed at any hour</source>
        <translation>猎杀时段已关闭，因此任何时间都会下单</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>规则手册</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>交易时段</translation>
    </message>
</context>
<context>
    <name>gb::ui::RulebookPage</name>
    <message>
        <source>Remove this window</source>
        <translation>移除此窗口</translation>
    </message>
    <message>
        <source>Remove a window</source>
        <translation>移除窗口</translation>
    </message>
    <message>
        <source>+ Window</source>
        <translation>+ 窗口</translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation>添加窗口</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::RulesPicker</name>
    <message>
        <source>Open a rulebook…</source>
        <translation>打开规则手册…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Open a news calendar…</source>
        <translation>打开新闻日历…</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>规则手册</translation>
    </message>
    <message>
        <source>Alt+U</source>
        <translation>Alt+U</translation>
    </message>
    <message>
        <source>No rulebook</source>
        <translation>无规则手册</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F4</source>
        <translation>Ctrl+Shift+F4</translation>
    </message>
    <message>
        <source>Gate the playbook, in place of the models</source>
        <translation>对剧本做风控，不使用模型</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>As saved</source>
        <translation>按保存的设置</translation>
    </message>
    <message>
        <source>No calendar</source>
        <translation>无日历</translation>
    </message>
    <message>
        <source>Calendar: %1</source>
        <translation>日历：%1</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Open a rulebook</source>
        <translation>打开规则手册</translation>
    </message>
    <message>
        <source>Rulebooks (*.yaml *.yml);;All files (*)</source>
        <translation>规则手册 (*.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
</context>
<context>
    <name>gb::ui::RunChart</name>
    <message>
        <source>Preparing the chart</source>
        <translation>正在准备图表</translation>
    </message>
    <message>
        <source>Looking into the candle</source>
        <translation>正在分析K线</translation>
    </message>
</context>
<context>
    <name>gb::ui::RunKeeper</name>
    <message>
        <source>The run is now kept in the workspace and the journal, with its notes.</source>
        <translation>该运行及其备注现已保留在工作区和交易日志中。</translation>
    </message>
    <message>
        <source>Keep the run and journal its trades</source>
        <translation>保留运行并记入交易日志</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Save the run as a file…</source>
        <translation>将运行保存为文件…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>The bookmarks are not saved yet. Mend this, or save the run as another file.</source>
        <translation>书签尚未保存。请解决此问题，或将运行另存为其他文件。</translation>
    </message>
    <message>
        <source>The run was not kept.</source>
        <translation>运行未保留。</translation>
    </message>
    <message>
        <source>This run was kept already.</source>
        <translation>此运行此前已保留。</translation>
    </message>
    <message>
        <source>The run is kept, and its trades are in the journal.</source>
        <translation>运行已保留，其交易已记入交易日志。</translation>
    </message>
    <message>
        <source>Save the run</source>
        <translation>保存运行</translation>
    </message>
    <message>
        <source>Runs (*.gbrun)</source>
        <translation>运行 (*.gbrun)</translation>
    </message>
    <message>
        <source>run.gbrun</source>
        <translation>run.gbrun</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>运行未保存。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>gb::ui::Scrubber</name>
    <message>
        <source>Place in the run</source>
        <translation>在运行中的位置</translation>
    </message>
</context>
<context>
    <name>gb::ui::SettingsForm</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时期</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>News, for a rulebook</source>
        <translation>新闻（用于规则手册）</translation>
    </message>
    <message>
        <source>Add price files…</source>
        <translation>添加价格文件…</translation>
    </message>
    <message>
        <source>Add rate files…</source>
        <translation>添加汇率文件…</translation>
    </message>
    <message>
        <source>The clock of the file's times: ny+7 (most MetaTrader servers), UTC, +02:00 or Europe/Athens</source>
        <translation>文件中时间所用的时钟：ny+7（多数 MetaTrader 服务器）、UTC、+02:00 或 Europe/Athens</translation>
    </message>
    <message>
        <source>Remove the calendar</source>
        <translation>移除日历</translation>
    </message>
    <message>
        <source>Open a calendar…</source>
        <translation>打开日历…</translation>
    </message>
    <message>
        <source>Open a news calendar</source>
        <translation>打开新闻日历</translation>
    </message>
    <message>
        <source>Calendars (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>日历 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Symbol of %1</source>
        <translation>%1 的品种</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Remove this file</source>
        <translation>移除此文件</translation>
    </message>
    <message>
        <source>Money for one lot, in and out together</source>
        <translation>每手的金额，含开仓和平仓</translation>
    </message>
    <message>
        <source>Money for one lot and one night; a charge is negative</source>
        <translation>每手每晚的金额；扣费为负数</translation>
    </message>
</context>
<context>
    <name>gb::ui::SetupTeller</name>
    <message>
        <source>%1 buy</source>
        <translation>%1 买入</translation>
    </message>
    <message>
        <source>%1 sell</source>
        <translation>%1 卖出</translation>
    </message>
    <message>
        <source>Swept the %1</source>
        <translation>已扫荡 %1</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>结构转变</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>波段</translation>
    </message>
    <message>
        <source>%1, refused</source>
        <translation>%1，被拒绝</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>%1, on New York's clock</source>
        <translation>%1，纽约时间</translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation>被拒绝。%1</translation>
    </message>
</context>
<context>
    <name>gb::ui::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Fold to an outline</source>
        <translation>折叠为大纲</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>快速修复</translation>
    </message>
</context>
<context>
    <name>gb::ui::SourcePickers</name>
    <message>
        <source>%1 · v%2</source>
        <translation>%1 · v%2</translation>
    </message>
    <message>
        <source>Open a playbook…</source>
        <translation>打开剧本…</translation>
    </message>
    <message>
        <source>Open price files…</source>
        <translation>打开价格文件…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Demo market (synthetic)</source>
        <translation>演示市场（合成）</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Open a saved run…</source>
        <translation>打开已保存的运行…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation>剧本</translation>
    </message>
    <message>
        <source>Alt+P</source>
        <translation>Alt+P</translation>
    </message>
    <message>
        <source>Price data</source>
        <translation>价格数据</translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation>Alt+D</translation>
    </message>
    <message>
        <source>Saved with the run</source>
        <translation>随运行保存</translation>
    </message>
    <message>
        <source>No playbook</source>
        <translation>无剧本</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>已保存的运行</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Open a playbook</source>
        <translation>打开剧本</translation>
    </message>
    <message>
        <source>Playbooks (*.json);;All files (*)</source>
        <translation>剧本 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a saved run</source>
        <translation>打开已保存的运行</translation>
    </message>
    <message>
        <source>Runs (*.gbrun);;All files (*)</source>
        <translation>运行 (*.gbrun);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open price files</source>
        <translation>打开价格文件</translation>
    </message>
    <message>
        <source>Price files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>价格文件 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>gb::ui::SpecForm</name>
    <message>
        <source>Contract size</source>
        <translation>合约大小</translation>
    </message>
    <message>
        <source>needed to trade</source>
        <translation>交易必填</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Lot step</source>
        <translation>手数步长</translation>
    </message>
    <message>
        <source>Least lot</source>
        <translation>最小手数</translation>
    </message>
    <message>
        <source>Stops level, points</source>
        <translation>止损止盈最小距离（点）</translation>
    </message>
    <message>
        <source>Profit currency</source>
        <translation>利润货币</translation>
    </message>
    <message>
        <source>the account's</source>
        <translation>同账户</translation>
    </message>
    <message>
        <source>Triple swap</source>
        <translation>三倍隔夜利息</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>周一</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>周二</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>周三</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>周四</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>周五</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>周六</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>周日</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 不是数字。</translation>
    </message>
    <message>
        <source>Write it like 2500.5, with a point and no commas.</source>
        <translation>请写成 2500.5 的形式，用小数点，不加逗号。</translation>
    </message>
    <message>
        <source>%1 is not a whole number of points.</source>
        <translation>%1 不是整数点数。</translation>
    </message>
    <message>
        <source>Write it like 20.</source>
        <translation>请写成 20 的形式。</translation>
    </message>
    <message>
        <source>%1 is not a whole number of lot steps.</source>
        <translation>%1 不是手数步长的整数倍。</translation>
    </message>
    <message>
        <source>Correct it, or the lot step.</source>
        <translation>请更正该值或手数步长。</translation>
    </message>
</context>
<context>
    <name>gb::ui::SweepPage</name>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描参数</translation>
    </message>
    <message>
        <source>A sweep backtests every combination of the numbers at the left. Look for a plateau, where the neighbours gain too: a lone peak is usually luck.</source>
        <translation>参数扫描会回测左侧参数的每种组合。请寻找相邻组合也盈利的高原区：孤峰通常只是运气。</translation>
    </message>
    <message>
        <source>The sweep could not run.</source>
        <translation>参数扫描无法运行。</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>在复盘中打开</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Export the sweep as CSV…</source>
        <translation>将参数扫描导出为 CSV…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>The number across the map</source>
        <translation>热力图横轴的参数</translation>
    </message>
    <message>
        <source>Alt+X</source>
        <translation>Alt+X</translation>
    </message>
    <message>
        <source>The number up the map</source>
        <translation>热力图纵轴的参数</translation>
    </message>
    <message>
        <source>Alt+Y</source>
        <translation>Alt+Y</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Selected combination</source>
        <translation>所选组合</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>横轴：%1</translation>
    </message>
    <message>
        <source>Up: %1</source>
        <translation>纵轴：%1</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相邻组合</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Drawdown</source>
        <translation>回撤</translation>
    </message>
    <message>
        <source>Deflated Sharpe</source>
        <translation>折减夏普</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Select a cell or a row of a sweep.</source>
        <translation>请选择参数扫描的一格或一行。</translation>
    </message>
    <message>
        <source>A plateau: every neighbour keeps at least half of its gain.</source>
        <translation>高原区：每个相邻组合都至少保有其一半收益。</translation>
    </message>
    <message>
        <source>A lone peak: its neighbours keep under half of its gain.</source>
        <translation>孤峰：相邻组合保有的收益不足其一半。</translation>
    </message>
    <message>
        <source>It reached its drawdown limit.</source>
        <translation>已触及其回撤限额。</translation>
    </message>
    <message>
        <source>That is the chance that it beats %1, the ratio that luck gives the best of %2 trials. Under 95% it is no evidence of an edge.</source>
        <translation>这是它超过 %1 的概率，该值是 %2 次试验中最佳者仅凭运气可得的比率。低于 95% 不能作为存在优势的证据。</translation>
    </message>
</context>
<context>
    <name>gb::ui::TicketPanel</name>
    <message>
        <source>Sell</source>
        <translation>卖出</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>买入</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>市价</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限价</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>突破</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Stop loss</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Lose this share of the balance at the stop</source>
        <translation>止损时亏损余额的这一比例</translation>
    </message>
    <message>
        <source>Lose this much money at the stop</source>
        <translation>止损时亏损这一金额</translation>
    </message>
    <message>
        <source>Put a stop and a target on the chart</source>
        <translation>在图表上放置止损和止盈</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Clear the ticket's prices</source>
        <translation>清除下单面板的价格</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Send the ticket's order</source>
        <translation>发送下单面板的订单</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Ticket: buy</source>
        <translation>下单面板：买入</translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation>Alt+B</translation>
    </message>
    <message>
        <source>Ticket: sell</source>
        <translation>下单面板：卖出</translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation>Alt+S</translation>
    </message>
    <message>
        <source>Sell  %1</source>
        <translation>卖出  %1</translation>
    </message>
    <message>
        <source>Buy  %1</source>
        <translation>买入  %1</translation>
    </message>
    <message>
        <source>STALE PRICE</source>
        <translation>价格已过时</translation>
    </message>
    <message>
        <source>Spread %1</source>
        <translation>点差 %1</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>发送中…</translation>
    </message>
    <message>
        <source>%1 · REAL</source>
        <translation>%1 · 真实</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>已完成：%1。</translation>
    </message>
    <message>
        <source>The order was not confirmed: %1.</source>
        <translation>订单未获确认：%1。</translation>
    </message>
    <message>
        <source>SL + TP</source>
        <translation>SL + TP</translation>
    </message>
</context>
<context>
    <name>gb::ui::TradesTable</name>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
</context>
<context>
    <name>gb::ui::Transcript</name>
    <message>
        <source>With the trade's explanation</source>
        <translation>附带交易说明</translation>
    </message>
    <message>
        <source>The reply changes nothing.</source>
        <translation>该回复没有任何更改。</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>改后</translation>
    </message>
    <message>
        <source>New playbook: %1</source>
        <translation>新剧本：%1</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>提议</translation>
    </message>
    <message>
        <source>Lint</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Lint finds nothing.</source>
        <translation>检查未发现问题。</translation>
    </message>
    <message>
        <source>Before you arm it</source>
        <translation>启用之前</translation>
    </message>
    <message>
        <source>Needs your explicit say</source>
        <translation>需要您明确同意</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>您的问题</translation>
    </message>
    <message>
        <source>The answer so far</source>
        <translation>目前的回答</translation>
    </message>
    <message>
        <source>The chat so far</source>
        <translation>目前的聊天</translation>
    </message>
    <message>
        <source>Show earlier questions</source>
        <translation>显示更早的问题</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>The proposal</source>
        <translation>提议</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>I accept these changes</source>
        <translation>我接受这些更改</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>添加到库</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>The proposal's figures</source>
        <translation>提议的数据</translation>
    </message>
</context>
<context>
    <name>gb::ui::Transport</name>
    <message>
        <source>Max</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Hide the future</source>
        <translation>隐藏未来</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>显示整个运行</translation>
    </message>
    <message>
        <source>Replay from the start</source>
        <translation>从头回放</translation>
    </message>
    <message>
        <source>Ctrl+Home</source>
        <translation>Ctrl+Home</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Shift+F12</source>
        <translation>Shift+F12</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>Speed, in bars a second</source>
        <translation>速度（每秒K线数）</translation>
    </message>
    <message>
        <source>Alt+X</source>
        <translation>Alt+X</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Previous trade</source>
        <translation>上一笔交易</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Next trade</source>
        <translation>下一笔交易</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Previous refused entry</source>
        <translation>上一次被拒的入场</translation>
    </message>
    <message>
        <source>Alt+Shift+Left</source>
        <translation>Alt+Shift+Left</translation>
    </message>
    <message>
        <source>Next refused entry</source>
        <translation>下一次被拒的入场</translation>
    </message>
    <message>
        <source>Alt+Shift+Right</source>
        <translation>Alt+Shift+Right</translation>
    </message>
    <message>
        <source>Tick %1 of %2 · %3</source>
        <translation>Tick %1 / %2 · %3</translation>
    </message>
</context>
<context>
    <name>gb::ui::TypedOrder</name>
    <message>
        <source>The size</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>The risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Sizing by risk needs a stop.</source>
        <translation>按风险计算手数需要止损。</translation>
    </message>
    <message>
        <source>Type one, or size it in lots.</source>
        <translation>请输入止损，或直接指定手数。</translation>
    </message>
    <message>
        <source>That risks the whole balance.</source>
        <translation>这会使全部余额承担风险。</translation>
    </message>
    <message>
        <source>Type a smaller risk.</source>
        <translation>请输入更小的风险。</translation>
    </message>
    <message>
        <source>The least size, %1 lots, makes %2 at this stop.</source>
        <translation>最小数量 %1 手在此止损处的盈亏为 %2。</translation>
    </message>
    <message>
        <source>Risk more, or bring the stop closer.</source>
        <translation>请提高风险，或将止损移近。</translation>
    </message>
    <message>
        <source>There is no price to trade at yet.</source>
        <translation>尚无可交易的价格。</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>The stop</source>
        <translation>止损</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>止盈</translation>
    </message>
    <message>
        <source>With no stop, nothing limits the loss.</source>
        <translation>不设止损，亏损将不受限制。</translation>
    </message>
    <message>
        <source>At the stop: %1, before costs.</source>
        <translation>止损时：%1，未计成本。</translation>
    </message>
    <message>
        <source>The target pays %1 times that.</source>
        <translation>止盈收益为其 %1 倍。</translation>
    </message>
</context>
<context>
    <name>gb::ui::View</name>
    <message>
        <source>Float or dock %1</source>
        <translation>浮动或停靠 %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>放弃并退出</translation>
    </message>
</context>
<context>
    <name>gb::ui::WalkPage</name>
    <message>
        <source>Walk forward</source>
        <translation>运行前推分析</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Walk-forward</source>
        <translation>前推分析</translation>
    </message>
    <message>
        <source>Walking forward</source>
        <translation>正在前推测试</translation>
    </message>
    <message>
        <source>A walk-forward chooses the best combination on past bars, trades it on the bars that follow, and moves on. Its joined tests show what choosing by a sweep would really have made.</source>
        <translation>前推分析先在过去的K线上选出最佳组合，再用它交易随后的K线，如此向前推进。各段测试拼接起来，即可看出靠参数扫描择优实际能获得的结果。</translation>
    </message>
    <message>
        <source>The walk-forward could not run.</source>
        <translation>前推分析无法运行。</translation>
    </message>
    <message>
        <source>Open this window's test in Review</source>
        <translation>在复盘中打开此窗口的测试</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>Export the windows as CSV…</source>
        <translation>将窗口导出为 CSV…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练期</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试期</translation>
    </message>
    <message>
        <source>Least trades</source>
        <translation>最少交易数</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>固定起点</translation>
    </message>
    <message>
        <source>The tests, joined</source>
        <translation>各测试合并</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Days, weeks, months or years, as in 90d, 12w, 6m or 2y</source>
        <translation>天、周、月或年，如 90d、12w、6m 或 2y</translation>
    </message>
    <message>
        <source>Start every training window at the first bar</source>
        <translation>每个训练窗口都从第一根K线开始</translation>
    </message>
    <message>
        <source>Windows with a profit</source>
        <translation>盈利的窗口</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Profit a day, against training</source>
        <translation>日均盈亏，相对于训练期</translation>
    </message>
    <message>
        <source>Test from (%1)</source>
        <translation>测试起点（%1）</translation>
    </message>
    <message>
        <source>%1 in training</source>
        <translation>训练期%1</translation>
    </message>
    <message>
        <source>In the test</source>
        <translation>测试期</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Balance after</source>
        <translation>期末余额</translation>
    </message>
</context>
<context>
    <name>gb::ui::Watchlist</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>STALE</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Watchlist</source>
        <translation>自选列表</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bid</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Ask</translation>
    </message>
    <message>
        <source>Day %</source>
        <translation>日涨跌 %</translation>
    </message>
    <message>
        <source>Add a symbol</source>
        <translation>添加品种</translation>
    </message>
    <message>
        <source>Remove the selected symbol</source>
        <translation>移除所选品种</translation>
    </message>
    <message>
        <source>The watchlist was not changed.</source>
        <translation>自选列表未更改。</translation>
    </message>
</context>
<context>
    <name>gb::ui::WhyPanel</name>
    <message>
        <source>Explaining the candle</source>
        <translation>正在解释K线</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Click any candle of a run to see why it traded or did not.</source>
        <translation>点击运行中的任意K线，查看交易或未交易的原因。</translation>
    </message>
    <message>
        <source>This candle is outside the run. Those before its start only warm the indicators up.</source>
        <translation>此K线不在运行范围内。起点之前的K线仅用于预热指标。</translation>
    </message>
    <message>
        <source>This run no longer reproduces, so its rules' values cannot be worked out. The conversation has the events that were stored.</source>
        <translation>此运行已无法复现，因此无法算出其规则的数值。已存储的事件可在对话中查看。</translation>
    </message>
    <message>
        <source>%1 has no bar at this tick, so nothing was decided for it.</source>
        <translation>%1 在此 tick 没有K线，因此未对其作出决策。</translation>
    </message>
</context>
<context>
    <name>gb::ui::ZonePicker</name>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Server time</source>
        <translation>服务器时间</translation>
    </message>
    <message>
        <source>UTC</source>
        <translation>UTC</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>纽约</translation>
    </message>
    <message>
        <source>New York time</source>
        <translation>纽约时间</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>本地时间</translation>
    </message>
    <message>
        <source>Reading the time zone</source>
        <translation>正在读取时区</translation>
    </message>
    <message>
        <source>Zone of all times</source>
        <translation>所有时间的时区</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>Shift+F%1</source>
        <translation>Shift+F%1</translation>
    </message>
</context>
</TS>
