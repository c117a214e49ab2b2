<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" sourcelanguage="en">
<context>
    <name>ChartText</name>
    <message>
        <source>O %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vol %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>· %1 more: drag the divider up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Other refusals here: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>London</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New York</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CHoCH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullish break of structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bearish break of structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullish change of character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bearish change of character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullish order block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bearish order block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullish breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bearish breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullish fair value gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bearish fair value gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2
%3: known from %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TP %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DateFormat</name>
    <message>
        <source>HH:mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yyyy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddd d MMM yyyy HH:mm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message>
        <source>Net profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit, %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReportWriter</name>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings, listed below: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why there was no trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By session (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By weekday (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won, lost, even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gross profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gross loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most losses in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average time held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs, already counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slippage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings about the playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exits blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True while in a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times expired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding, over all rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold rule %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunChoice</name>
    <message>
        <source>%1 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 2500.5, with a point and no commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number of at most nine digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two numbers for one symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one number, or pairs such as US30=1 NAS100=20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contract size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the symbol&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yyyy-mm-dd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore the drawdown pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread, points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least spread, points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slippage, points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commission per lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long swap per lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short swap per lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a second playbook, and a run has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open them one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>--trades and --report go to the same place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output would replace this input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No playbook is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --playbook FILE or --example ID, or try glassbox-cli backtest --demo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtesting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a whole number of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a number with a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An MT5 bar export or OHLC CSV; repeat for more files or symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The synthetic demo market: XAUUSD and EURUSD, a year of M1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Else from the file&apos;s name, else the playbook&apos;s first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feed clock: ny+7, UTC, +02:00 or a name such as Europe/Athens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimals of a price; else taken from the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units in a lot; needed for symbols that are not built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A date or time, UTC unless it says otherwise; earlier bars warm up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end, exclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first balance (100000)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account&apos;s currency (USD)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account&apos;s leverage (100)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed spread in place of the data&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floor under the spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worsens market orders and stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money a lot, round trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money a lot and night; negative is a charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for shorts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit of the quote currency, in the account&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair&apos;s bars that convert profits and are not traded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period, account and costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example:
  glassbox-cli {0} {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the per-user data folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a playbook on history and print a summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook-v1 file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shipped playbook instead; --demo alone runs the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on entering past risk.max_drawdown_pct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trades as CSV; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report as JSON; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell what is wrong with a playbook; with data, measure its rules too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a playbook again with even indentation, losing nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write it; else stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the shipped playbooks, or print one to start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The example to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print an indicator&apos;s values as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indicator, such as RSI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print bars as CSV, in UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M1, M5, M15, M30, H1, H4, D1 or W1; else the data&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See glassbox-cli {0} --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See glassbox-cli --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox: backtest and check playbooks, with no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example:
  glassbox-cli backtest --demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use less data, or close other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a plain number, or SYMBOL=number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no example {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong with {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: {0}. Warnings: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:.2f}% of its peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} won, {1} lost, {2} even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>most losses in a row: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} won, {1} lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} R, held for {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in all: spread {0}, slippage {1}, commission {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfilled orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capped lots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>risk.max_lot kept these orders under their risk_pct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} {1}, {2} to {3}: {4} bars in {5:.0f} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why there was no trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sole blocker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that there is room where it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no view called {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See glassbox --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use glassbox-cli, or add --screenshot F.png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in {{ }}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is missing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it: it is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a whole number from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a number above 0 and at most {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a key of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key {0} means nothing here and is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key {0} appears twice in this object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove or rename one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object has more keys than the limit of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove some of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of {0} levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger than the limit of {0} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text has no closing quote on its line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the quote, or write a line break as \n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This character cannot stand in a JSON text as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a backslash as \\ and a tab as \t, and save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from one of the examples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text ends before a closing {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it, or check that the file was saved whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or move its words into a &quot;description&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no single or curly quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use straight double quotes (&quot;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a no-break space, as web pages have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace each with a plain space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text should start with {{ and hold nothing before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more text after the JSON has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or look above for one closing bracket too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON allows no comma after the last item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket does not match the one that is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that one with {0} first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colon is missing before this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put one between the key and its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma or a closing {0} is missing before this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it; if this is inside a text, write the quote before it as \&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key is expected here, not {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write keys in double quotes, and numbers with a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a JSON value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a text in double quotes, a number such as 0.5, true, false or null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put +, -, * or / between two values, and write decimals with a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression ends too soon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not an operator of playbooks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use +, -, * and /.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a rule&apos;s &quot;operator&quot; or with iff(a &gt; b, x, y), and join rules with an AND or OR group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a text, and cannot be computed with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts can only be stored, and compared with == and !=.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is nested deeper than the limit of {0} levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store a part of it in a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 1.5, and put * between factors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or a name belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the bracket with ).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a count of bars that can be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a plain whole number from {0} to the limit of {1}; no bar ahead can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no earlier values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only ind., prev. and bar. values take [n].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a plain number can stand between [ and ].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These two cannot be compared in this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare a text only with a text, by == or !=.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One result of this iff is a text and the other a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make both the same kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a plain ind., prev. or bar. value has bars to span.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is longer than the limit of {0} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No indicator has the id {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to &quot;indicators&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} needs one of its outputs after a dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no output {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like bar.h4.close, with one of: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar has no {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variable {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare it in &quot;variables&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a known name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names start with ind., prev., bar., var., trade., account., risk. or _; a text needs &apos;quotes&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No price file was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one with --data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A symbol cannot have {0} digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --digits a number from 0 to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has no column named {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the columns time, open, high, low and close; volume and spread are optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds ticks (bid and ask), and only bars can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export M1 bars instead: in MetaTrader 5, View &gt; Symbols &gt; Bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one column is named {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or delete the one that is not meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No date in the file shows which part of {0} is the day and which the month.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the dates with the whole year first, as in 2024-01-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dates have dots, so they were read as day.month.year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price {0} of the bar at {1} cannot be held with {2} digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the price and the symbol, or give --digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prices with more than {0} decimals were rounded ({1} in all). To keep more, give --digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has {0} digits and another has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the files are of one symbol, or give --digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has {0} digits and another has {1}, so its spreads were multiplied by {2} to keep their cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prices have more decimals than the symbol, so the spread was read in points of {0}. If the broker&apos;s point differs, give --digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prices have fewer decimals than is usual for {0}, so the spread was read in points of {1}. If a spreadsheet took their trailing zeros, give --digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prices differ in their decimals; the spread was read in points of {0}. If the broker&apos;s point differs, give --digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --digits {0} a point of the spread is {1}; by the file&apos;s own prices it would be {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars do not all seem to be on one clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the feed clock with --tz. It applies to every time that states no zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times are Unix times or state their zone, so --tz {0} does not move them; it only sets where days start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times state their zone, and were read so. MetaTrader gives the broker&apos;s time: if a script only labelled that as UTC, remove the label and give --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feed clock was taken to be ny+7 (New York time plus 7 hours), as on most MetaTrader servers. If your broker&apos;s differs, give --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times state no zone, so the feed clock was taken to be UTC. If they are on another clock, give --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unix times name no clock, so the feed clock was taken to be {0}. To start days at another hour, give --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open {0}, high {1}, low {2}, close {3}, volume {4}, spread {5}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar at {0} has {1}; in {2} it has {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use files from one broker, or delete the overlap from one of them. The last bar of an export is often unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its name this file holds {0}, but it would be joined to one of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each file its symbol, as in --data {0}=FILE, or rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These {0} bars were not used: slower bars are built from the {1} data, for the period that it covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no spread, although others have, so its bars trade for free. Give --spread or --min-spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars fall between those of another file for the same period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use files from one source, on one clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the file with a line that names its columns, such as time,open,high,low,close,volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a header but no bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again, for a period that has data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is neither a bar nor a header that names open, high, low and close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no header and is not in a MetaTrader layout, so its columns are unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no header, so the prices were read in MetaTrader&apos;s order: open, high, low, close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No columns of open, high, low and close prices were found; the file starts with {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a file of bars with commas, semicolons or tabs between its columns, and a header such as time,open,high,low,close,volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price {0} may have three decimals or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --digits 3 if it has three, or --digits 0 if the mark groups thousands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prices were read with three decimals. If their mark groups thousands instead, give --digits 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than the limit of {0} KB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that this is a price file, with one bar on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar at {0} is also on line {1}, with other values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the wrong one. If the clocks went back at that hour, give the feed clock with --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar at {0} is out of order with the one at {1} on line {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort the rows by time. If the clocks went back at that hour, give the feed clock with --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows run newest first, and were turned round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row that repeats its neighbour was left out ({0} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time lies in an hour that the feed clock skips for daylight saving ({0} in all). Such bars keep their order, but the file is probably on another clock: check --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or delete the row, or export the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quotes around {0} do not close at the end of its field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row {0} has {1} of the file&apos;s {2} columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last row {0} is cut short: it has {1} of the file&apos;s {2} columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has {0} fields but the file has {1} columns, so {2} belongs to none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name every column in the header, and put quotes around a value that holds the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time {0} is not on a whole minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use bars of one minute or more, each stamped with the time at which it opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row {0} has no date, so it is not a bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a number, but neither a date nor a Unix time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a spreadsheet, format the column as yyyy-mm-dd hh:mm and save the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a date and time that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write every time in one way, such as 2024-01-31 14:30:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time {0} does not state its zone in the way of the rows above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} {1} is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} {1} is not above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The high {0} is below the low {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} {1} lies far outside the bar&apos;s low {2} and high {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume {0} is not a number of zero or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it out in figures, or rename the column to do without volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spread {0} is not a number of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spread {0} is not a whole number of points; it may be a price or pips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the column to points (steps of the price&apos;s last decimal), or rename it and give --spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is for {0}, and those above are for {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each symbol a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last row is cut short: {0} has fewer decimals than every price above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the row, or export the file again. If the row is whole, end it with a line break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last row has no line end. If the file was cut short, its last value {0} is incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row of the file has prices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has no spread, although others have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill it in, or rename the column and give --spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row without prices was left out ({0} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A missing volume was read as 0 ({0} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An open or close lies just outside its bar&apos;s high and low, and was kept ({0} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spread is written like a price, but was read as points ({0} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more bars than the limit of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a shorter period or a slower timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars are not of one timeframe: they are {0} apart at {1}, but {2} apart from {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a period for which the source has bars of one timeframe, or delete the other rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar is shorter than the file&apos;s timeframe, {0} ({1} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most bars are {0} apart, but the one at {1} is out of step with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct its time, or export the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars are {0} apart, which is not a timeframe that can be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export one of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars were read as {0} with many missing; the commonest gap is {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few bars to tell their timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a longer period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars do not open where {0} bars do on the clock {1}, so slower bars made from them will be a little off. Check --tz, and that each time is its bar&apos;s opening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has {0}, and the limit is {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the right file, or make it smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions, and close any program that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its name and its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the text to a file, and name that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an archive or a workbook, not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack it, or save the sheet as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds binary data, not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save or export it again as text, in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged or cut short: it holds a broken character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a time zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use ny+7, UTC, an offset such as +02:00, or a name such as Europe/London.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no time-zone data for New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the tzdata package, or give a fixed offset such as +02:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a date or a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as 2024-03-15, 2024-03-15T14:30 or 2024-03-15T14:30+02:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum as the distance between a fast and a slow kernel mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divergences between price and a kernel oscillator, from one leg to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel mean of price that never repaints, with near and far bands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RSI with a kernel mean of it as a signal line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MACD line in four colours, by its sign and its slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price at which the last bars spent most time, and the value area around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter {0} cannot be {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a number from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of a trend, with its upward and downward parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average distance that price covers in a bar, gaps included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands a number of standard deviations either side of the mean price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far price is from its mean, measured against its usual distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A moving average in which newer prices weigh more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between a fast and a slow EMA, with its own average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of recent movement that was upward, from 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean price of the last bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the close lies in the recent range, from 0 at the low to 100 at the high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the close lies in the recent range, from -100 at the low to 0 at the high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order blocks that a fast move left behind, each with its fair value gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trend by swings, with its breaks, entry zone, order blocks and gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the demo market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs {0} bars, but the data ({1}) has {2} bars, and finer ones cannot be made from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0} or finer data, or a slower timeframe here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has no rules, and an empty condition is always false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rule; _price &gt; 0 is always true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is true for every value that it can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its threshold, or remove it; to mean &quot;always&quot;, write _price &gt; 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is false for every value that it can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cross needs an ind., prev. or bar. value that can be on both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it against the values that these names can take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} reads trade.*, but no position can be open in this phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to a phase that follows an open_trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule and {0} cannot both hold, so their AND is never true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check their directions, or make the group an OR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either this rule or {0} always holds, so their OR is always true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check their directions, or make the group an AND.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whenever this transition&apos;s rules hold, so do those of the one at line {0}, which is tried first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this one a higher priority, or make the other&apos;s rules stricter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold rule {0} rests on tests that pass most of the time in a trade, such as a loose RSI level or the price beside its average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One rule is enough to make the hold rule {0} block an exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Require two or more things that show the trade is running well, such as RSI over 60 and trade.r over 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;evaluate_on&quot; of {0} is empty, so its transitions are never tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a timeframe in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing leads out of the phase {0}, so the playbook stops there for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a transition, a timeout or on_trade_closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way out of the phase {0} needs a position, but the playbook can be there without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a timeout, or enter it only with open_trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add on_trade_closed, for when a stop or target ends the trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This order has no stop, so nothing at the broker limits its loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;sl&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes a position to the phase {0}, which neither manages it, closes it nor notices its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a phase with on_trade_closed, position_management or close_trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add close_trade to its actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This timeout leaves an open position open, because {0} manages trades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which you mean with &quot;close&quot;: true or &quot;close&quot;: false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This timeout keeps an open position, but {0} does not look after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &quot;close&quot;: true, or give that phase on_trade_closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path leads to the phase {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a transition to it, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a price distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an oscillator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is {1}, where {2} is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the level itself, such as _price - ind.atr.value * 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a distance, such as ind.atr.value * 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is {1}, but {2} is {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a gain in price use _price - trade.open_price, or use trade.r.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put like beside like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No expression reads the indicator {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing sets or reads the variable {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no phase &quot;idle&quot; to start in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the first phase in &quot;initial_phase&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1} are two actions in one object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each an object of its own, in the order in which they should run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has no action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one of: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order cannot have both {0} and {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A market order fills at once, so it cannot expire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &quot;limit&quot; or &quot;stop&quot; price, or remove &quot;expires&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizing by risk needs a stop to measure the risk to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds a text, but this is a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds a number, but this is a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the variable&apos;s &quot;type&quot;, or the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>_price has no bar before, so it cannot cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a bar&apos;s close, such as bar.m15.close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a rule, where a group of rules is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it inside {{&quot;type&quot;: &quot;AND&quot;, &quot;rules&quot;: [ ]}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no parameter {1}, so this is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1} are one parameter, with two values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no indicator {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This id is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another indicator has the id {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each indicator an id of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more indicators than the limit of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds a price, which open_trade stores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it the type &quot;float&quot;, or leave it undeclared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This phase has more rules than the limit of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another rule of this phase is named {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook has no phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one, such as &quot;idle&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more phases than the limit of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a text, where a number is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the inner quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must be an object with an &quot;expr&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no phase {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule passed only because {0} was absent, and so 0, and its condition then held (times: {1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the rule {0} &gt; 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} never had a value on this data (evaluations: {1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use more data or a shorter period, or check that a position can be open here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule was never true on this data (evaluations: {0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its threshold and its units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule was true whenever it had values on this data (evaluations: {0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It filters nothing: tighten it or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold rule {0} was true on {1:.1f}% of {2} evaluations with a position open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow it to when the trade is clearly in your favour, so that it is true on at most half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold rule {0} blocked {1} of {2} exit attempts ({3:.1f}%).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow it until it blocks under 20%, or change the exit itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} moved a stop away from the price (times: {1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use trail_sl, which only tightens, or compare the new level with trade.sl first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rules held, but an action needed `{0}`, which had no value (times: {1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was never tried: no bar of its evaluate_on closed in time, or another transition always came first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no rules, and an empty condition is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the rule {0}, `{1}` never had a value (evaluations: {2}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule {0} was never true (evaluations: {1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rules never held together. The rarest is {0}, true on {1} of {2} evaluations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries refused as {0}: {1}. The first: {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending orders that the price never reached: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} -&gt; {1}: {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No phase with an open_trade was reached before the data ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path leads from the first phase to an open_trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic data: the demo market is made up, and says nothing about real results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries were paused from {0} to the end: equity fell {1:.2f}% under its peak, and risk.max_drawdown_pct is {2}. --no-drawdown-pause runs on past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drawdown pause is off. It would have stopped entries from {0}, when equity was {1:.2f}% under its peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity fell to {0} {1}. A broker would have closed the positions before that; no stop-out is simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of {0} has no spread, so none was paid. Set one with --spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook is written for {0}, but was run on {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of {0} ends on {1}, before the run does. A position still open then keeps its place and margin to the end; --to ends the run there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} trades paid no spread, which flatters the result. Set a floor with --min-spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders capped by risk.max_lot ({0}), which therefore risked less than their risk_pct: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders whose lot was cut down to risk.max_lot ({0}): {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades in which one bar reached both stop and target: {0}. Each was taken as stopped out; finer data would tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold rule {0} blocked an exit up to {1} evaluations in a row. Streaks that reached its warn_after: {2}; that expired it: {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1} digits, a contract of {2}, days cut on the {3} clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spread is fixed at {0} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spread is each bar&apos;s own, and at least {0} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spread is each bar&apos;s own. MetaTrader exports a bar&apos;s smallest, so real trades pay more; --min-spread sets a floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commission {0} a lot, slippage {1} points, swap {2} long and {3} short a lot, leverage {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} converts the profits of {1}, but starts later, at {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the run there with --from, or give a fixed rate with --quote-rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profits of {0} are converted from {1} to {2} at the latest Bid of {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} makes its profit in {1}, and nothing converts that to the account&apos;s {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the worth of one {0} in {1} with --quote-rate, that pair&apos;s bars with --rate-data, or use --currency {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One --quote-rate cannot convert both {0} and {1}, whose quote currencies differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each currency&apos;s bars with --rate-data instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profits of {0} are converted to {1} at a fixed rate of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is taken to be quoted in the account&apos;s {1}; if it is not, set --quote-rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--quote-rate is not used: no symbol needs it on a {0} account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is run on {1} bars, not its own {2}: symbols on one account share the slowest base timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} bar of {1} at {2} opens inside a bar of {3}, so one would see the other&apos;s future.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use data on one feed clock, or finer bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rates of {0} end on {1}; later profits are converted at the last one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slippage of {0} points is more than the price of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --slippage in points: one is {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract size of {0} is not known, and every profit depends on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State it with --contract-size, from the symbol&apos;s specification in MetaTrader, or name another symbol with --symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no bars in the period asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use other data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bars run from {0} to {1}; set --from and --to within that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a number from {0:g} to {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a currency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --currency as three letters, such as USD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period ends at or before its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set --to later than --from; its end is exclusive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order or position has already changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trailing stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure reversal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>London</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New York</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill switch on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit breaker tripped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused by drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already in a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many open positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily trade limit reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lot under the minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order price already reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop or target on the wrong side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circuit breaker tripped {0:.0f} minutes before, and cools down for {1:.0f}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries are paused: equity fell {0:.2f}% under its peak, and the limit is {1}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open positions: {0}, of at most {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries this day: {0}, of at most {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lot is {0}, under the minimum of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a margin of {0}, and {1} is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order of this kind cannot wait at {0} with the market at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stop or target at {0} is not valid with the price at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} d {1} h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} h {1} min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} names no symbol, and is taken to be the playbook&apos;s {1}; --symbol sets another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is read as {1}, though its name says {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--digits cannot be {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a whole number from 0 to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--contract-size cannot be {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the units in one lot, such as 100000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting is given for {0}, which is not among the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One contract size is given for several symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the symbol, as in --contract-size {0}=100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo market has its own feed clock and digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out --tz and --digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo market has no {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of {0} with --symbol, or give a file with --data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both files and the demo market are chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No price data is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a file with --data, or --demo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known which currencies this file converts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the pair, as in --rate-data USDJPY=FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be written: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that its folder exists and has room, and that no other program holds it open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files hold several symbols, and a table has room for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the files of one symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} bars cannot be made from {1} bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use finer data, or a slower --timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are synthetic prices from the demo market.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--param {0} has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like --param period=14.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no parameter {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused: {0}. {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed: {0}; {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pending order ended without a fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bought {0} at {1}; {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sold {0} at {1}; {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} set the levels: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} closed {1} at {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: the trade ended, with a result of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar reached both stop and target, and the stop was taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circuit breaker tripped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} timed out; moved to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With nothing held any more, moved from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the exit took place; moved from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry came to nothing; moved back from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action needed {0}, which has no value, so its transition did not happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was skipped: the level {1} is on the wrong side of the price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was skipped: closing {1:.2f} would make a part under the minimum lot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was skipped: its action has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold rule {0} blocked the exit (in a row: {1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has now expired for this position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is its warning level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop {0}, target {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buy {0} at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sell {0} at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buy limit {0} at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sell limit {0} at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buy stop {0} at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sell stop {0} at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} had no value a bar before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is absent, and counts as 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bar before: {0} against {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it had already crossed: {0} against {1} a bar before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal is not enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missed by {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} {2} bars to its timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pending order filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bought</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed a pending order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry refused: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade closed: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit held back by {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action had no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Managed the position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier one ended the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold rule {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy, and go to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell, and go to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close, and go to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a close of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding, with no rule to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This phase has no rule to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry: {0} of {1} rules failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change: {0} of {1} rules failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transition ended the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has acted once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rules, which is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TradeWords</name>
    <message>
        <source>Synthetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop to %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target to %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed %1 at %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade %1 of %2 · from %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slippage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last bar reached both the stop and the target; the stop was taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Management</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further steps, drawn on the chart: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <comment>side, lots, symbol</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 R  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2
%3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2, filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2, not filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy refused
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell refused
%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TradesModel</name>
    <message>
        <source>#</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>See glassbox --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the Glassbox window on a backtest.

Example:
  glassbox playbook.json XAUUSD_M15.csv --tz Europe/Athens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook (.json) and price files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook; without one, the first example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A price file, or SYMBOL=FILE; repeat it for more. Without one, the demo market.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars of a currency pair that only converts profits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for settings, in place of GLASSBOX_WORKSPACE or your data folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture of the window once it has loaded, and exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view to open: review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark or light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1600x900.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one playbook is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--theme is dark or light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size is a width and a height from 100 to 9999, such as 1600x900.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::charts::CandleChart</name>
    <message>
        <source>Price chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UTC</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::charts::EquityChart</name>
    <message>
        <source>Equity and drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawdown %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::Banner</name>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2, column %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ChartTools</name>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to date…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades and orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase ribbon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swings, BOS and CHoCH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order blocks and gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ExportMenu</name>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the trades as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trades.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report as JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chart.png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::MainWindow</name>
    <message>
        <source>Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel running jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox %1, on Qt %2

A trading workstation and backtester. A backtest describes the past; it promises nothing about the future.

Free software under the GNU General Public License, version 3, with no warranty.

Settings: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::Preferences</name>
    <message>
        <source>%1 is from a newer Glassbox, so it is left as it is and settings are not saved. Update Glassbox, or choose another folder with --workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as a settings file, so it is left as it is and settings are not saved. Delete it to start afresh.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ResultPanels</name>
    <message>
        <source>Selected trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run&apos;s trades are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run&apos;s equity and drawdown are drawn here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trade that you select in a run is described here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run&apos;s figures, warnings and assumptions are reported here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run made no trade. The report says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no trade to describe.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ReviewView</name>
    <message>
        <source>Run settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run settings (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the backtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a playbook and price data, or drop their files here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files were not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the backtest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart appears once a backtest has run. Mend the error above, or start from the example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backtest could not run. The last good run is still shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backtest could not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was cancelled. The run before it is still shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bars of %2 · trades: %3 · read in %4 ms, run in %5 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart could not be prepared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::SettingsForm</name>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add price files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add rate files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock of the file&apos;s times: ny+7 (most MetaTrader servers), UTC, +02:00 or Europe/Athens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::SourcePickers</name>
    <message>
        <source>Open a playbook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open price files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo market (synthetic)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbooks (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open price files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::TradesTable</name>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::View</name>
    <message>
        <source>Float or dock %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::WhyPanel</name>
    <message>
        <source>Explaining the candle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click any candle of a run to see why it traded or did not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This candle is before the run&apos;s start, so it only warmed the indicators up.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ZonePicker</name>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New York</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New York time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone of all times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
