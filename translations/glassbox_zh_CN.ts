<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ApiDialog</name>
    <message>
        <source>REST API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made when the API is turned on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs on this computer that have the token can edit and backtest playbooks, arm them on paper, read the journal and throw the kill switch. They cannot arm or reload anything on a real account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a port. Use a number from 1024 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the one in GLASSBOX_API_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept in the system&apos;s keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lasts until you quit, since the system&apos;s keychain does not hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serving at %1. /api/openapi.json describes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve the REST API while Glassbox is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The REST API could not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REST API at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REST API…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Arming</name>
    <message>
        <source>It alerts you to each entry and exit, and sends nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry waits for your approval. Exits and management are automatic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It enters, manages and exits without asking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It trades on paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It trades REAL money, so you will be asked once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It trades on the demo account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text replaces the version that is armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays under its rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm on a REAL account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm on REAL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm a playbook or a rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook, gated by a rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rulebook&apos;s models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autonomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the symbols, with commas between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No phase of it manages a position on this side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the next bar on, this phase moves the levels and closes the position without asking. The playbook opens nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not handed over: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChartIndicatorChoice</name>
    <message>
        <source>Add an indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation type="unfinished"></translation>
    </message>
</context>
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
        <source>%1
No orders from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2
Known from %3</source>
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
    <name>DataWords</name>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing odd was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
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
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts with the stored bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Periods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feed clock was assumed. If it is another, delete the history and import it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the bars have no spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported from</source>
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
    <name>DeskWords</name>
    <message>
        <source>%1 (%2)</source>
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
        <source>Buy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO LINK · these prices are old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO PRICE YET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STALE PRICE · no quote for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number above 0, with a point for decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes at most %1 decimals.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditTradesPanel</name>
    <message>
        <source>Preparing the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trades appear here once the backtest has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trade was made.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EquitySpark</name>
    <message>
        <source>Equity curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity: the solid line is this edit, and the dotted one the saved version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No errors and no warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>no rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphEdits</name>
    <message>
        <source>Add phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the move after a trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook with errors cannot be mirrored. Mend those that Findings shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphWords</name>
    <message>
        <source>always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BUY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trade closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rules yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>close: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the trade has closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout, after %1 bars of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no rules, so it never fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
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
    <name>Help</name>
    <message>
        <source>The diagnostics are copied. They hold no keys, but name your files and trades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Glassbox</source>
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
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>Against the present text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the version before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a kept run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the present text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2: lines added %3, removed %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest is too long to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore v%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HoldingDialogs</name>
    <message>
        <source>It is no longer held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the stop: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no stop, nothing limits the loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the target: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The levels were not changed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lots to close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lots stay open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That closes all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not closed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JournalWords</name>
    <message>
        <source>%1 · %2 R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop placed</source>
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
        <source>Held for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lots remaining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst (MAE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best (MFE)</source>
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
        <source>A range, because a bar does not tell when its high and low came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Management</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further events, in the CSV: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Market at the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trend (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ATR (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid / Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables at the entry</source>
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
        <source>Avg R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · run %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 R · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule that acts on trades in profit looks good whether or not it helps. To know, run the playbook without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excursions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules of an AND are all true at every entry, so each rule&apos;s trades are parted by how far it was true. The range is where the real win rate may lie (95%).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more rules. Choose a playbook to see its own.</source>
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
        <source>Closed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbook</source>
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
        <source>R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags, note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, synthetic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The language changes when you next start Glassbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LibraryList</name>
    <message>
        <source>Playbooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited in another window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rulebook · example</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PanelTitle</name>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>What is sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 characters, or roughly %2 tokens. A local model needs a context of more than that, and may cut the prompt without a word: for Ollama, set OLLAMA_CONTEXT_LENGTH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use any other chat, give it the prompt and paste its whole reply here. It is checked and tested like any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other chat&apos;s reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the reply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReportPlots</name>
    <message>
        <source>%1 of %2 up · best %3 · worst %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R is measured from a trade&apos;s first stop, and no trade had one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades around %1 R: %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average %1 R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> · without a stop: %1</source>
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
        <source>Calendar&apos;s clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved run holds its own playbook and prices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a second playbook, and a run has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a second rulebook, and a run has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a second calendar, and a run has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open them one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SafetyBar</name>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits are only in memory. %1 %2 Glassbox keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed on disk, and you have edits too. The text that you do not choose is kept as a version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was moved or deleted. Its text is kept here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Seen: {0}. Withheld: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen, before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withheld, before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs your explicit say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you arm it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reply from another chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or use any chat, with --print-prompt and then --reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. To take it, run refine --apply on this playbook with no question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {0} in the library as version {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is armed, the armed version goes on until you reload it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This playbook has no open proposal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply gives no new playbook, so none was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer it, or say more, with --continue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a strategy, or say what to look into, in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--json needs a question, and stdout for itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it out, or give --out a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No playbook is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --playbook FILE or --example ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --playbook FILE, --rules FILE or --example ID, or try glassbox-cli backtest --demo.</source>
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
        <source>{0} is not a whole number from {1} to a billion.</source>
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
        <source>What each holds, as in date,time,open,high,low,close,-,volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read 01/02/2024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which end of its bar a time names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>local reads Unix times and times with a zone on the feed clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip leaves them out, and reports them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars or ticks; repeat for more files or symbols. Else the imported history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The synthetic demo market: XAUUSD and EURUSD, a year of M1</source>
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
        <source>A rulebook: its models trade, or it gates the playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>News events as CSV, for its news filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone of a calendar whose times have no offsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trades as CSV; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report as JSON; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report as one page with charts; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversation as JSON; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the log here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the log before this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log only the ticks at which something changed</source>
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
        <source>Run a playbook or a rulebook on history and print a summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole run, for replay, diff and Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the run in the workspace, and journal its trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtest every combination of some numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the shards of a sweep, and rank its rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose numbers on past bars, and test them on the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number and its range, or its values as PATH=A,B,C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try only so many, drawn at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For --random (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads; else one for each core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most for indicator columns kept for reuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the numbers that can be varied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run only one part of N, from 1/N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every shard&apos;s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each combination, as CSV; else stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank by net_profit (the default), sharpe, profit_factor, recovery or average_r</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length to choose on, such as 90d, 12w, 6m or 2y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length to test on, and to move on by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start every training window at the first bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose no combination with fewer in training (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each window, as CSV; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joined tests&apos; daily equity, as CSV; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redraw a run&apos;s trades, to see what other luck could bring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved run, in place of a playbook and data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot change a saved run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times to draw (10000)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades in each draw; else as many as there were</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only reorder the trades, drawing none twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money, or a share of the balance such as 10%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same draws (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the figures as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the figures of the kept runs&apos; trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these saved runs first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backtest (the default), paper, live, manual or practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this playbook&apos;s trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this symbol&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those of the kept run with this number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the figures and every entry as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries as CSV; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have an AI write a playbook, and test it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy, in your own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask an AI about a playbook, and test its proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to look into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shipped playbook instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the proposal as a new version; with no question, the last one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept changes to risk, size, stops, autonomy and the like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the playbook here; - is stdout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a reply from any chat instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the reply and the evidence as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print it, and send nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the chat so far too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a saved run&apos;s conversation at one tick, or step through it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tick at this time, UTC unless it says otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tick of this number, from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this checkpoint, and step on from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the tick of --at or --tick, in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the file&apos;s checkpoints and bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON: a tick&apos;s events and the state after it, or the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the first tick at which two runs decide differently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two saved runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run armed playbooks on MetaTrader 5, or on paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook to arm; it stays armed across restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shipped playbook to arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signal_only (the default), semi_auto or full_auto (the default on paper)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A symbol to arm on, in place of the playbook&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows trading the real account with this login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook that is to open nothing more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade on paper, at the terminal&apos;s quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert Advisor&apos;s (5555)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert Advisor&apos;s (5556)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base bars of a symbol that is new to the workspace (M1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminal, whose token is in GLASSBOX_MT5_TOKEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a replay, in times real time; else as fast as it goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve the REST API on 127.0.0.1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 takes any that is free (8765)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm at the terminal&apos;s quotes, and not on the synthetic demo market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop all entries, and close what the live engine holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the kill switch off again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait for the broker (30)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the recorded days of live trading, or save one for Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number from the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to save it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The days of paper trading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell what is wrong with a playbook or rulebook; with data, measure a playbook too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook-v1 file, or a rulebook (.yaml)</source>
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
        <source>List the shipped playbooks and rulebooks, or print one to start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The example to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell how a price file is read, and what is odd in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge price files into the workspace&apos;s history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For bars that are stored with other values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars or ticks, as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the imported history, or delete a symbol&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this symbol&apos;s bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON</source>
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
        <source>Glassbox: backtest, check and trade playbooks, with no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example:
  glassbox-cli backtest --demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} · tick {1} of {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event is stored for this tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance {0}, equity {1}, margin {2}. Trades: {3} ({4} won, {5} lost). Max drawdown {6}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tick {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no named checkpoint and no bookmark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}  open {1}  high {2}  low {3}  close {4}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing odd was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, of {1} ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeframe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts, in which the stored bar was kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts, in which the file&apos;s bar was taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no imported history. Add some with glassbox-cli import FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs cover different periods, so they have no tick to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They first decide differently at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They decide alike at every tick from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the period that both cover was compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their phases have different names, so only orders were compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no bar at that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate, %</source>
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
        <source>Average cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry conditions: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excursions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a run with backtest --journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal has nothing of the playbook {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal has no trade on {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kept run {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See their numbers with glassbox-cli journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is in the journal already, as run {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is now in the journal, as run {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: none in the journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal has no trades. Keep a run with backtest --journal, or add a saved one with journal --add F.gbrun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trade in the journal matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no source {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use backtest, paper, live, manual or practice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--json and --csv go to the same place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --csv a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flag is given that only a replay takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --demo or --data, or leave it out. On a terminal, --on chooses the symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay starts with nothing armed, and runs on its data&apos;s own timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --arm, --example or --rules, and neither --disarm nor --timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--autonomy, --on and --confirm-real are for the playbooks that are being armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --confirm-real the account&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--speed, --balance or a cost is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed and balance start at 0.01, and slippage and commission at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a level of autonomy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has warnings; glassbox-cli lint shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another of these playbooks has the id {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each an id of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no token for the terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set GLASSBOX_MT5_TOKEN to the one in the Expert Advisor&apos;s inputs, or practise with --demo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is held keeps its stop and target at the broker, but nothing manages it until glassbox-cli live runs again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm a playbook with --arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the terminal on ports {0} and {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo market is synthetic: its results say nothing of real markets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No live engine has ever run in this workspace, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the --workspace that glassbox-cli live was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch is off. Armed playbooks may enter again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch is on, but the running engine has not answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the positions in MetaTrader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch is on, and nothing is held. It stays on until glassbox-cli kill --reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine keeps trying. If the market is closed, they close when it opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No live engine is running, and there is no token to reach the terminal with. Set GLASSBOX_MT5_TOKEN and run this again, or close them in MetaTrader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal cannot be reached, and nothing keeps trying. Close them in MetaTrader, or run this again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has not closed them, and nothing keeps trying. Start glassbox-cli live, which does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal cannot be reached. They are closed as soon as it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch is on, but these are not closed yet: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not the number of a day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glassbox-cli days lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No day has been recorded here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAPER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No account yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REAL {0} at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DEMO {0} at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proposal {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfilled: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, balance {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autonomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type status, approve N, reject N, reload ID, close ID, resume ID, disarm ID, kill or quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No playbook with the id {0} is armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The status shows those that are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rulebook is reloaded whenever its file is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its id is now {0}, not {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The armed version goes on. Put the id back, and reload again.</source>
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
        <source>Writing the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1} go to the same place.</source>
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
        <source>Saving the run</source>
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
        <source>The data was not used: to measure a rulebook, run backtest --rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--save-checkpoint needs a tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --at TIME or --tick N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output and the conversation would both go to stdout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the output a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the run</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not within this run&apos;s ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number from 1 to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter steps on; help lists the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run no longer reproduces, so only its stored events are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use change or trade to go through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no later one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no checkpoint {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one with --save-checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checkpoint needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one, as in: save before-the-loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number is chosen to vary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --vary PATH=FROM:TO:STEP; glassbox-cli sweep --list shows the paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations that cannot run: {0}. In row {1}: {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations that the drawdown pause stopped early: {0}. Add --no-drawdown-pause to compare all over the whole period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows taken from an interrupted run of this sweep: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shard {0}/{1}: {2} of {3} rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations: {0}, of which {1} made a profit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None has trades and a {0} to rank by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deflated Sharpe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By luck alone, the best of {0} trials would show a Sharpe ratio of {1:.2f}. The deflated Sharpe ratio is the chance that a row truly beats that; under 95% it is no evidence of an edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen by {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tests, joined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharpe ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows with a profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit a day, against training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending with a loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling {0} under the first balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling {0} from a peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} draws of {1} trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls are measured between closed trades, which are drawn independently. Open losses and losing streaks make real falls deeper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set GLASSBOX_MT5_TOKEN to the one in the Expert Advisor&apos;s inputs, or leave --paper out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serving the REST API at {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is the one in GLASSBOX_API_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbooks are armed on paper, at the terminal&apos;s quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbooks are armed on paper, on the synthetic demo market.</source>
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
        <source>{0:.2f}% of its peak</source>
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
        <source>{0} won, {1} lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} R, held for {1}</source>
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
        <source>The server&apos;s answer is not a list of models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply was cut off at the model&apos;s limit, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for less, clear the chat, or choose a model with a larger context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model declined to answer, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the question another way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is incomplete: the server reported &quot;{0}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is incomplete: the server fell silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is incomplete: it broke off before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can type a model&apos;s id in the AI settings, or set GLASSBOX_AI_MODEL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is chosen, and the server lists {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the account&apos;s billing and spend limit with the provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the prompt is too long, clear the chat or choose a model with a larger context. Otherwise check the model and the account&apos;s spend limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the API key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the key may use this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the model&apos;s id and the address; an OpenAI-compatible one ends in /v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address and the model&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AI server&apos;s address is not a plain http or https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one such as http://localhost:11434/v1, with no password or query in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API key has a space or a character that no key has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it again from the provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API key would travel to {0} unencrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an https address, or no key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for a wait of {0} s. Try again then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be reached: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address and the network, and that a local server is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} redirects to another address, which is not followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you trust that address, enter it as the server&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} answered with a web page (status {1}), not as an AI server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address, and whether a proxy or a log-in page is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} answered with status {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} answered with status {1}: &quot;{2}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API never resets the kill switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset it in the window, or with glassbox-cli kill --reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} requests are waiting for the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again when one has been answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what you want of the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The messages must start and end with the user&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the last one the role user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposal needs your explicit say: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits in the playbook&apos;s chat. Accept it there, or PUT it as the config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model answered without a playbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read its reply, and describe the strategy more fully.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API never arms, reloads, toggles or deletes a playbook on a REAL account, or on one that has yet to say what it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do it in the window, or with glassbox-cli live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook is armed in a live session that this program does not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarm or reload it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API arms on paper only, and no paper session is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start one in the Live view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live engine has not answered yet, and may still do it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the playbook&apos;s state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper session has no quotes from the terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The armed version is not the one that the model changed, so other differences would take over with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To accept them, PUT the config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another playbook with the id {0} is armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarm that one, or give this one an id of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tick {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run&apos;s go from 1 to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These events come to over {0} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a shorter range, or add changes_only=true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backtest has not finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask GET /api/backtests/{0} until its status is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} backtests are running or waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for one, or delete one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no backtest {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server holds the last {0} that it was asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is stopping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again once it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is larger than {0} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send less. Price data is named by its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is cut short, or is not encoded as its headers say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is a form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a valid request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its first line and its headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request could not be finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory may have run out. If not, please report it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port {0} of 127.0.0.1 is in use, or is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another, or stop the program that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} means nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send no body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo market and price files cannot be mixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give demo or data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body must have exactly one of: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GET /api/openapi.json describes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a whole number from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added through the API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has changed since the library last read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the playbook in Design, and choose which text to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed through the API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give config, name, description or autonomy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook is at version {0}, not {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get it again, and make the change on that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook&apos;s id cannot change while it is armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarm it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} means nothing in this query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This route takes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query has {0} twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GET /api/openapi.json lists the routes. An id is a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This path does not take {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Host header is not this computer&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address the server as 127.0.0.1 or localhost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests from web pages are refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it from a program, with no Origin header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is missing or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it in a header, as Authorization: Bearer TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API&apos;s token is empty, or has a space, a % or a character that is not ASCII.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set GLASSBOX_API_TOKEN to letters and digits, or unset it to have one made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no port {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one from 1024 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no playbook {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GET /api/playbooks lists them.</source>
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
        <source>{0} has no name to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it in the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name {0} is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no place for a value at {0}.</source>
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
        <source>This alias stands for a value that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the value out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file passes the limit of {0} values or {1} levels here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key {0} appears twice here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a control character here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, and save the file as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML does not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent it with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket is not closed, or a comma is missing in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a list as [a, b].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this line and the one before: keys of one section are indented alike, each has a colon and a space after it, and quotes are closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second document starts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the --- above it, or mend its indentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value is written in a way that the forms cannot change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it in the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An amount of the account guard is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each limit as the positive sum that may be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total loss limit of {0} is more than the starting balance of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the sum that may be lost, and the balance that the account began with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reset is not a time of day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one from 00:00 to 23:59.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A margin of {0} leaves no room under the limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one that is less than each limit.</source>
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
        <source>A file of this kind may stamp each bar with its end, and does not say. The times were read as openings; give --stamps close or --stamps open to settle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of file stamps each bar with its end, so the times were moved back to the openings. If it does not, give --stamps open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds {0}, but it would be joined to one of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each file its symbol, as in --data SYMBOL=FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is read as {0}, though its rows say {1}.</source>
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
        <source>The time {0} is not on a whole minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use ticks, or bars of one minute or more. If each is stamped with its last second, give --stamps close.</source>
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
        <source>The open {0} or the close {1} is not between the low {2} and the high {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume {0} is not a number of zero or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it out in figures, or leave the column out with --columns.</source>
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
        <source>Convert the column to points (steps of the price&apos;s last decimal), or leave it out with --columns and give --spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ask {0} is below the open {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has no spread, although others have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill it in, or leave the column out with --columns and give --spread.</source>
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
        <source>A quote in this row is not closed, or text follows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put quotes around the whole cell, and double those inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a date and time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as 2025-01-31 13:30, or All Day for its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calendar&apos;s times carry no offset, so their time zone is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it with --calendar-tz, such as UTC, +08:00 or America/New_York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not an impact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use High, Medium, Low or Holiday.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a currency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use its three letters, such as USD, or All.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line names the columns of a calendar: a date, a currency and an impact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the file with a line such as DateTime,Currency,Impact,Event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calendar has a header but no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again, for the period of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column named {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what each column holds, as in --columns date,time,open,high,low,close,-,volume or --columns time,bid,ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--columns cannot have {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--columns has {0} twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write - for a column that is not to be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file has either a bid, for ticks, or an open, high, low and close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No date in the file shows which part of {0} is the day and which the month.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --date-order dmy, mdy or ymd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No day is above 12, so the dates were read in the order in which one day follows another: --date-order {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dates have dots, so they were read as day.month.year: --date-order dmy.</source>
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
        <source>The times are Unix times or state their zone, so --tz {0} does not move them; it only sets where days start. To read them as that clock&apos;s own, give --times local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feed clock was taken to be {0}, which the file&apos;s title or its vendor gives. If it is another, give --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feed clock was taken to be {0}, on which {1} of the {2} weekend gaps fall where the market closes. If it is another, give --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feed clock was taken to be ny+7 (New York time plus 7 hours), as on most MetaTrader servers. If your broker&apos;s differs, give --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feed clock was taken to be {0}, as is usual for {1}. If it is another, give --tz.</source>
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
        <source>The weekend gaps contradict the clock {0}: {1} of {2} fall where the market closes, but {3} do on {4}. A wrong clock shifts every session rule; try {5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times state their zone, and were read so. MetaTrader gives the broker&apos;s time: if a script only labelled that as UTC, give --times local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one column is named {0}.</source>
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
        <source>open {0}, high {1}, low {2}, close {3}, volume {4}, spread {5}</source>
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
        <source>--columns names {0} columns, but the file has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No header names the columns, and their values do not show which is which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No header names the columns, so they were told by their values: --columns {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times are numbers, and were read as a spreadsheet&apos;s days since 1899-12-30.</source>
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
        <source>The rows run newest first, and were turned round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row is out of order, and was put in its place ({0} in all). If the clocks went back at that hour, give the feed clock with --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row that repeats another was left out ({0} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of two rows with one time and other values, the one further down was kept ({0} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time lies in an hour that the feed clock skips for daylight saving ({0} in all). Such bars keep their order, but the file is probably on another clock: check --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row at {0} is out of order with the one at {1} on line {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar at {0} is also on line {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar at {0} is also on line {1}, with other values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the clocks went back at that hour, give the feed clock with --tz. Else delete the wrong row, or keep the one further down with --bad-rows skip.</source>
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
        <source>The row {0} has no date, so it is not a bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a number, but neither a date nor a Unix time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a spreadsheet, format the column as yyyy-mm-dd hh:mm, or for Unix times as a number without an exponent, and save the original file again.</source>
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
        <source>The row has no prices.</source>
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
        <source>Correct the row, or leave such rows out with --bad-rows skip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {0} such rows, too many to leave out, check --columns and --date-order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row of the file has prices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again, for a period that has data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text from this line on follows the last row, and was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bad row was left out ({0} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row without prices was left out ({0} in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its name the file holds Ask prices, but they are read as the Bid. Export the Bid to trade at the right prices.</source>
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
        <source>No bars from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has a hole of more than five days ({0} in all); the longest is from {1} to {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar at {0} reaches {1}, beside a close of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar at {0} is flat and has no volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spike may be a bad price, and was kept ({0} in all). {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat bars without volume were kept ({0} in all). If they fill hours in which the market was closed, they distort indicators: export without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bar closes where the one before it opened, so the open and the close seem to have changed places. Check --columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is neither a header nor a row like those below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or delete the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a header but no bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No columns of times and prices were found; the file starts with {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a text file with one bar or tick on each line, and a header such as time,open,high,low,close,volume.</source>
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
        <source>The ticks run newest first, so the {0} that this one keeps is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export them oldest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ask {0} is below the bid {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ask is below the bid in most rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ask is below its bid ({0} in all). The bid was kept, and the spread left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticks became M1 bars of the Bid, each with its lowest spread and with its number of ticks as the volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticks became M1 bars, each with its number of ticks as the volume. Their one price was taken as the Bid.</source>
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
        <source>The previous day&apos;s, Asian and London ranges, the midnight open, and the kill zones.</source>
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
        <source>{0:.2f} R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trailing stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the trend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the trend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop trailed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accounts are in different currencies ({0}), so their money is not added up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} runs overlap in symbol and time, so the same market moves count more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These trades were made on synthetic prices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of these {1} trades were made on synthetic prices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Management</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1} ×{2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} · {1} · {2} from {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True by up to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True by more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins more often when true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins more often when false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins more often when true by more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins more often when barely true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference may be chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same at every entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winners&apos; median adverse (MAE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine winners in ten stayed within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winners&apos; median favourable (MFE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of it that winners kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losers&apos; median adverse (MAE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losers&apos; median favourable (MFE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losers that were 1 R ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May have gone further inside a bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard did not see the day&apos;s reset, and counts from the balance then, {0}. If the firm counts the open profit too, there is less room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the daily loss limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the total loss limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity is only {0} from {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard closes everything, and refuses entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard refuses entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no price of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to the watchlist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is at that price now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one above or below {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {0} alerts already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price has risen to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price has fallen to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An alert did not reach the phone. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account {0} at {1} is REAL. {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To accept that, arm it again with --confirm-real {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} names no symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one with --on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker deletes the stops of {0} each night.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker allows no stop or no target on {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm it as signal_only, or trade another symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bars are of last prices, not Bid, so they differ from the quotes that it trades at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It warms up on {0} {1} bars, not {2}. Slow averages and structure can differ from a backtest&apos;s with more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed as {0} on {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay has no calendar, so the news filter blocks nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playbook and a rulebook cannot both be armed as {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is armed as {1}, and signals keep other books than trades do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been armed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a rulebook, which is reloaded as it is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the playbook another id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new version loosens the risk limits that were confirmed for this REAL account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The armed version goes on. To accept them, arm it again with --confirm-real.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook has been reloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new version has taken over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That position was not opened by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That position has not been handed to a playbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can move its levels, or close it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an open position that waits for nothing can be handed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again once the broker has answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position has no stop, which a playbook measures its risk by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history of {0} has not been loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to the watchlist, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That position or order has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That order has been sent already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order has not filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a position has a breakeven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop is at breakeven or better already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been left there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order has filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the position, if it is not wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That has been asked for already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the broker&apos;s answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox keeps trying to close it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order filled before it could be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is being closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position has ended meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not closed yet: the terminal cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will be closed as soon as it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has not answered, and may yet carry it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not send it again before you have looked at the positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order was cancelled, and could not be placed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It manages the position from {0} on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is yours again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook has been disarmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens nothing more, and manages this position to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user rejected it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no proposal {0}; it may have expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The status shows those that are waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch is on, but nothing is closed yet: the terminal cannot be reached. Everything will be closed as soon as it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch is reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The watchlist holds up to {0} symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard&apos;s limits are set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts will come to this phone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay has no broker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay has only the bars of its own symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a terminal for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox has been restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An armed playbook cannot be read by this version of Glassbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarm it with the version that armed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarmed, since the terminal is on another account. Its state is kept; arm it again when the account is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal is on another account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal lacks some bars before {0}, so indicators go on without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position or order {0} is this workspace&apos;s, but no playbook manages it. Close it in MetaTrader, or with the kill switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarmed, with nothing held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch has closed everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state is being stored again, and entries go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries have stopped; exits go on. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order could not be stored first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal gives no economic calendar. Where none covers the time, a rulebook&apos;s news filter refuses every entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is in the phase {0}, which the new version lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the new version, the phase {0} would no longer see the position to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule {0} has fired once, and if {1} is its new name, it would fire again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable {0} would change its type, and lose its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new variable {0} has not been set for this position, yet rules would read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a phase in which the playbook manages a buy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a phase in which the playbook manages a sell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another playbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook manages by the variable {0}, which it sets as it enters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one that reads trade.open_price, var.initial_sl and the like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has yet to answer an entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The armed version goes on. Reload when it has answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The armed version goes on. Undo that change, or reload once nothing is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An armed rulebook cannot be read by this version of Glassbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook has changed, and applies from the next bar: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposal {0}: the saved rulebook allows more ({1}). The rules in force stay until you approve it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules in force stay. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no symbol {0} to trade here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} could be any of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the symbol exactly as the broker or the data does, or map it in the connection guide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bars will come: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finest bars of {0} here are {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry is unresolved, and is being looked for. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position&apos;s levels were changed in the terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position&apos;s levels were changed in the terminal, and it has no stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be sent now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No price of {0} has come yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price of {0} is stale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the market to open, or for the link to come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has yet to answer it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:g} lots is under the least that {1} is traded in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0:g} or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is traded in steps of {1:g} lots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0:g} or {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:g} is far from the price of {1}, which is {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} is nearer than the broker allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} is on the wrong side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0} or higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0} or lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history of {0} is still loading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:g} lots is more than the broker takes in one order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0:g} or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker takes no such entry on {0} now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the symbol&apos;s specification in MetaTrader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this netting account it would merge with the position or order in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a margin of {0}, and {1} is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer lots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer lots, or a nearer stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the reset, or lessen the risk of what is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a pending order from the ticket can be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel it, and place another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard lets no stop be taken off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That stop would lose {0} more, and the account guard has room for {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the stop nearer, or close a part first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset it to trade again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make room on the workspace&apos;s disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stop order&apos;s price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit order&apos;s price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order cannot be closed in part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel it, and place a smaller one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position has only {0:g} lots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would leave less than the least of {0:g} lots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close less, or all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} can lose {1} {2} ({3}% of the balance) before its entries pause, and then whatever up to {4} open positions of {5} lots go on to lose. A gap, or a position without a stop, can take the whole balance of {6}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} can lose {1} {2} ({3:g}% of the balance) each day before its entries stop, and then whatever up to {4} open positions go on to lose, at {5:g}% each. A gap can take the whole balance of {6}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposal has expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar of {0} was missed, so what it decided is sent late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook&apos;s next evaluation has come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposal {0}: {1}; {2}. {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal: {0}; {1}. {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the next one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposal has been dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order left no trace in three minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry that was given up has gone through after all, and is being closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry that was given up has gone through after all. It is being closed, since the playbook has entered again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order that was given up has gone through after all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry that was given up has gone through after all. The playbook now manages it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not carried out: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Because: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal has not loaded {0} in two minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its chart in MetaTrader, and arm again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no {0} bars of {1} to start from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its chart in MetaTrader, or start a replay later in its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the demo market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token must have 16 to 256 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the one that is in the Expert Advisor&apos;s inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal&apos;s ports must be two different numbers from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter those that are in the Expert Advisor&apos;s inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace has no tag to mark its trades with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a positive one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No socket could be opened: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker offered another price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker rejected the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has placed the order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has carried it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has carried out part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker failed while working on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker does not trade that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order&apos;s price is too near the market, or past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop or target is too near the market, or past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has turned trading off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The market is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account has too little free margin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has no price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker does not take that expiry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order changed meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker is getting too many requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was already so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker is still working on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price is too near a level for any change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal lost its broker while sending it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would pass the broker&apos;s limit for the symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is not open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker is already closing the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order was found at the broker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order left no trace at the broker in three minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal did not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that MetaTrader is running, with the Expert Advisor on a chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert Advisor restarted before it answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert Advisor has another token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the same token in its inputs and in Glassbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert Advisor is from another version of Glassbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the one that came with this version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal is not linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that MetaTrader is running, with the Expert Advisor on a chart and the same two ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal is not logged in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in to the account in MetaTrader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal has no connection to the broker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the network, and the login in MetaTrader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account is still being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command reached the terminal too late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this goes on, check that MetaTrader and Glassbox have the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier close of the position may still be carried out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in to the earlier one again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Glassbox holds the terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it, and wait ten seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker&apos;s clock is not in the chosen time zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the broker&apos;s zone, and check this computer&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last quote is too old to enter on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the market is open, check this computer&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this netting account it would merge with another position or order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order is not in the book; it may have filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace did not open that trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker allows no stop or no target on the symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal could not record the order before sending it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or a name in the request is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has no such symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the name that MetaTrader shows, with its suffix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert Advisor follows too many symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period is empty, or longer than 93 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal could not read its calendar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on news in MetaTrader&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal could not send the notification.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on push notifications in MetaTrader&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MetaTrader allows two notifications a second, and ten a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algo Trading is off in the terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it on in MetaTrader&apos;s toolbar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert Advisor is not allowed to trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick Allow Algo Trading in its properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account is not allowed to trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in with the master password, or ask the broker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker allows no Expert Advisors on the account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the broker to allow them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker refused it, with code {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known what the broker did (code {0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal answered with the code {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable of type {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable of type {0} that starts at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop that the last entry was sent with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target that the last entry was sent with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last closed {0} bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, one bar earlier. {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An indicator&apos;s output on its last closed bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An indicator&apos;s output one bar earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last closed bar of a timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open position. Without one, a rule that reads it is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balance and the equity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook&apos;s risk limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle of Bid and Ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask less Bid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quote&apos;s hour in UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quote&apos;s weekday in UTC; Monday is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 while an order waits to fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price at which the position was filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop as it is now; 0 if there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target as it is now; 0 if there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lots that are open now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The money that closing now would make, before costs. It is not a price distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gain over the distance to the initial stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gain as a percentage of the open price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 for a long, -1 for a short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minutes since the fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account&apos;s money, without open positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balance with the profit of open positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar&apos;s first price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar&apos;s highest price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar&apos;s lowest price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar&apos;s last price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar&apos;s volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value without its sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least of two or more values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest of two or more values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x if the comparison holds, otherwise y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest of an ind., prev. or bar. value over that many bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest of an ind., prev. or bar. value over that many bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quote&apos;s local time in that zone: 09:30 is 930.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quote&apos;s local weekday in that zone; Monday is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is less than.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is greater than.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is at least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is equal to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is not equal to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is greater now, and was not one bar earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is less now, and was not one bar earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of its rules must hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its rules is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries are alerts; nothing is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry waits for approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries are sent at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fast exponential average less the slow one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average of macd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>macd less signal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the close lies in the recent range, from 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average of k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the price lies: 0 at the lower band, 1 at the upper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between the bands, over the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of the trend, up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of the upward moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of the downward moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 up, -1 down, 0 until the first trend is found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an uptrend, the low that must hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an uptrend, the high to beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a downtrend, the high that must hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a downtrend, the low to beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halfway between the strong and the reference level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 above the equilibrium, -1 below, 0 without a trend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top of the optimal trade entry zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom of the optimal trade entry zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 on the bar of an upward break of structure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 on the bar of a downward break of structure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 on the bar where the trend turns up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 on the bar where the trend turns down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top of the nearest order block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom of the nearest order block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if that block was made bullish, -1 if bearish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That block is 1 active, 2 tested or 3 a breaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top of the nearest unfilled gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom of the nearest unfilled gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if that gap is bullish, -1 if bearish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if the nearest block&apos;s own gap is filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many bullish blocks are active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many bearish blocks are active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many blocks that were made bullish are breakers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many blocks that were made bearish are breakers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel mean of the close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The near band above the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The near band below the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far band above the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far band below the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halfway between the two upper bands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halfway between the two lower bands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if the mean rose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if the mean fell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The RSI of the close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel mean of the RSI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 while the RSI is above its kernel mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 on the bar where the RSI rises through its kernel mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 on the bar where the RSI falls through its kernel mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 while the RSI is above ob_level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 while the RSI is below os_level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if the kernel mean rose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fast kernel mean less the slow one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change in osc since the bar before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if osc rose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 after a lower low in price with a higher low in osc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 after a higher low in price with a lower low in osc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 after a higher high in price with a lower high in osc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 after a lower high in price with a higher high in osc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if the value rose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 while the value is above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above zero: 1 rising, 2 not. Otherwise: 3 falling, 4 not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price at which the bars spent most time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top of the value area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom of the value area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The previous day&apos;s high. Days end at 17:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The previous day&apos;s low. Days end at 17:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The high of the last Asian range, 20:00 to 00:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The low of the last Asian range, 20:00 to 00:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The high of the last London range, 02:00 to 05:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The low of the last London range, 02:00 to 05:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open at 00:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 from 20:00 to 00:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 from 02:00 to 05:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 from 07:00 to 10:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 from 10:00 to 11:00 and from 14:00 to 15:00 in New York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} It is 0 when there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression that gives the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether all of the rules must hold, or any one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules and further groups. A group without any is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression that is compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the two sides are compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression that it is compared with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the rule means, for reports and for Why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order is cancelled after this many bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeframe whose bars are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether to buy or to sell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes it a limit order at this price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes it a stop order at this price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop&apos;s price, not its distance. It is stored as var.initial_sl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target&apos;s price, not its distance. It is stored as var.initial_tp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size in lots, capped by risk.max_lot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The percentage of the balance that is lost at the stop. The size is capped by risk.max_lot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a pending order is given up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends an order, if the risk limits allow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes the position, or cancels the order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable to set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the variable gets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note, which Why shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phase that follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must hold for it to fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest is tried first, and ties in their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emergency exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold rules cannot block it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far behind the closing price the stop is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least by which the stop moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The percentage of the open lots to close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name in reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must hold for it to act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It acts once until the phase next moves; otherwise it repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes nothing: any rule that is not once repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop&apos;s new price, which may widen it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target&apos;s new price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail the stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the stop behind the price, and only ever tightens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes a share of the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phases that use one name share its streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While this holds, exits are put off. Stops and targets never are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warn after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report warns after this many blocked exits in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expire after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops blocking after this many in a row: twice the warning if left out, and never if 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phase is left after this many bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether an open position is closed. If left out, it is, unless the next phase manages it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the phase is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeframes whose closes evaluate the phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ways out of the phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the phase after a number of bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the trade closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to go when the position or order ends, for any reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules that move the stop or the target, or close a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules that can put off an exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expressions read it as ind.&lt;id&gt;.&lt;output&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name in the catalog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars that it is computed on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any that is left out has its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An int truncates, and a bool is 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value before anything sets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries pause after this many; 0 is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries pause after this many refusals by the broker; 0 is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause, minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the pause lasts; with 0 it does not end by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default lot, and a cap on every order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most entries in a day, over all symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most at once, over all symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawdown %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries pause for good once equity is this far under its peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses entries after a run of losses or errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format and its version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What identifies the playbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook&apos;s title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The idea behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is written for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How its entries are taken when it is armed. A backtest takes every entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indicators that its expressions read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that are kept from one phase to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The states that it moves through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits that every entry must pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept for editors; the engine ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} Default: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} Outputs: {1}.</source>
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
        <source>No rule or order here has a long or a short side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build one side first, and then mirror it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides now hold their trade in {0}: check its rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way into {0} has a side and was not mirrored: check that it suits both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new side reads {0} but does not set it: check its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} may not be the true opposite: check it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This playbook already buys and sells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Mirror from here on the transition at which one side begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook starts in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make another phase the start first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a variable that open_trade sets, and its name is fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a variable of another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of this kind is named {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is declared twice, so a reference could mean either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove or rename one of them in the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new name is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has a control character, or a space at one end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be written in an expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use only letters, digits and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holding: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pending: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks how the market stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase {0}; session: {1}; {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rule holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rule failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} rules failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} rules hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both rules hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all {0} rules hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy setup: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No buy setup: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell setup: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sell setup: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit signal: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No exit signal: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready for {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready for {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for the closed bars of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid {0}, Ask {1}; the spread in points is {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed bars in sight: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks to try the rules of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} {2} bars to its timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} applies: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not apply: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold rule {0} is true: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold rule {0} is false: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is {0:.2f} times the risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook&apos;s risk_per_trade cut the size down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>risk.max_lot cut the size down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposes to {0}; {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent the order to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked for new levels: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked to close the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked to close all but {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked to cancel the pending order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled {0} at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker refused: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap on this position is now {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {0} to {1} in {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1:+.2f} R.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop was hit, and filled at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target was hit, and filled at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The close filled at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slippage, in points: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It risks {0}, or {1:.2f}% of the balance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no stop, so its risk has no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its margin is {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {0} of {1} today; position {2} of {3}; margin {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limits, the margin and the levels are in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved: all {0} checks passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock and errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a conversion rate has a bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule of {0} was tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} waits for a close of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick {0}: the {1} bar opens at {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is complete. Trades: {0}; net profit: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deepest drawdown was {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint: balance {0}, equity {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is enabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks to try {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No {0} setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: buy setup at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: sell setup at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook has changed, and applies from this tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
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
        <source>The pending order is withdrawn. {0}</source>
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
        <source>No enabled model found a setup before the data ended.</source>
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
        <source>no value</source>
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
        <source>The rulebook&apos;s checklist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: buy setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: sell setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} in New York</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>session: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bias {0}</source>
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
        <source>Waiting for a close of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook&apos;s environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range does not rise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give FROM:TO:STEP with the lower end first, and a step above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range has over {0} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a larger step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not say what to vary, and how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write PATH=FROM:TO:STEP or PATH=A,B,C with decimal points, as in ind.fast.period=10:30:5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranges make more combinations than can be counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary fewer numbers, or use larger steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is {0} combinations, and a sweep takes from 1 to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use larger steps, or try some at random with --random N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a shard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --shard as I/N with I from 1 to N, as in 2/8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression at {0} holds {1} numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add #1 to the path for the first, #2 for the second, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no number {0} to vary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glassbox-cli sweep --list shows every one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is varied twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monte Carlo needs at least two trades, and this run has {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a longer period, or looser rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--runs is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a number from 1 to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--length is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a loss limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give money, as in 5000, or a share of the balance, as in 10%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plateau</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lone peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers to vary could not be written into this rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each of them a plain line of its own, as in min_rr: 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit / drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs cannot be ranked by {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes over {0} windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make --test longer, or the period shorter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars from {0} to {1} leave nothing to test after the first training window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make --train shorter, or use more data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a length of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give whole days, weeks, months or years, as in 90d, 12w, 6m or 2y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations that cannot run, and were left out: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows not traded, since no combination had enough trades and a value to rank by: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account lost all its money, and no later window was traded.</source>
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
        <source>Order withdrawn: {0}</source>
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
        <source>No value</source>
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
    <message>
        <source>In a trading window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear of news</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event is within {1:.0f} minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>News calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None covers this time, so the news filter blocks nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clear bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its confidence is {0:.2f}, and the threshold {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough reward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {0:.2f} times the risk, and min_rr is {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A likely reward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {0:.2f} times the risk, and max_rr is {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stop to size by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the day&apos;s loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity has been {0:.2f}% under its opening, and the limit is {1:g}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room for a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions and orders held: {0:.0f} of {1:.0f}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar&apos;s first entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {0} in New York: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first minute, such as 10:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first minute after it, which may be on the next day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes that change no trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first line names the rulebook in lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own name for this version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own note of the date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction in which the models may trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars that the bias is read from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By higher or lower swings, by the direction of displacements, or by the mean of both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under this confidence the bias is NEUTRAL, and no model trades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the latest swings are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the latest displacements are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its hours, in New York&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hours in which orders may be placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When off, any hour will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill zones in which orders may be placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>London</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New York</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When orders may be placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>News filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No orders around the calendar&apos;s events in either of the symbol&apos;s currencies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When on, it needs a calendar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before an event, and after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events that count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver Bullet windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More hours in which orders may be placed, and the only ones of SILVERBULLET.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When off, there are no windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each has a start, an end and a time zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether this model trades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest is tried first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setups that are traded without a playbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICT 2022</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep, then a structure shift whose leg leaves a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Require a displacement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the shift&apos;s leg must hold a displacement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry in the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top is the edge that price comes back to first, also for a short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimal trade entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A retracement of a leg that broke structure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retracement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two shares of the leg. The entry is midway between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gap whose middle candle is a displacement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver Bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a window, the first gap after a sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many bars old the sweep may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What counts as a swing, a displacement and a sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars on each side of a swing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body / mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A displacement&apos;s body is at least this many mean bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many bodies before it make the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body / range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A displacement&apos;s body is at least this share of its range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep closes back within this many bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A structure shift comes within this many bars of the sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquidity on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars whose swings are liquidity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquidity hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For how long such a swing counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit orders that the models place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stop sits this many ATRs beyond its level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ATR period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars in that ATR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order that has not filled is cancelled after this many bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes and limits, for the models and for a playbook alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least R:R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry with less reward for its risk is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most R:R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry with more reward for its risk is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk a trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the balance that is lost at the stop: 0.01 is 1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries stop for the day when equity is this share under its opening: 0.03 is 3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most positions and pending orders together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether its high and low are liquidity, to be swept or aimed at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session levels that are tracked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asian range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>London range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Midnight open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the price at New York&apos;s midnight is reported and drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day ends at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the previous day ends, in New York&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry timeframe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars that the models read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An IANA name, such as Europe/London.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min_rr is {0} and max_rr only {1}, so no entry could pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower min_rr, or raise max_rr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One trade risks {0:g}%, which is more than the {1:g}% that a day may lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both are shares: 0.01 is 1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One trade risks {0:g}% of the balance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a share: 0.01 is 1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No kill zone is allowed and there is no window, so every entry is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow a kill zone, or turn the kill zones off to trade at any hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SILVERBULLET trades only in a window, and there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on environment.silverbullet, and give it a window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1} have the same priority, so {0} is tried first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List some, or write [] for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one, such as {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be this list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot hold keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put its keys under it, indented, each with a colon and a space: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These hours start and end at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give them another end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a key at the top of a rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs at the top: remove its indentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs under {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it with a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a share from {0:g} to {1:g}, or a percentage with its sign: 0.01 is 1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a number from {0:g} to {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use hours and minutes, such as 14:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give two shares with decimal points, such as {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at most {0} windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This window lacks its start or its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give both, such as start: 10:00 and end: 11:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rulebook has sections, each with a colon after it: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is {1}, but the data ({2}) has {3} bars, and finer ones cannot be made from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0} or finer data, or set a slower timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept the {0} at {1}: the {2} bar went down to {3}, and the {4} bar closed back above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept the {0} at {1}: the {2} bar went up to {3}, and the {4} bar closed back below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure shifted: the {0} bar closed above the swing high at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure shifted: the {0} bar closed below the swing low at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry at {0}, {1:g}% back along the leg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry at {0}, the gap&apos;s near edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry at {0}, the gap&apos;s midpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry at {0}, the gap&apos;s far edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at {0}, {1:g} ATR beyond the sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at {0}, {1:g} ATR beyond the leg&apos;s start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at {0}, {1:g} ATR beyond the gap&apos;s first candle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target at {0}, the {1}: {2:.2f} times the risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target at {0}, the leg&apos;s end: {1:.2f} times the risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target at {0}, with no liquidity ahead: {1:.2f} times the risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A news event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is due in {1:.0f} minutes, within the buffer of {2:.0f}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} came {1:.0f} minutes ago, within the buffer of {2:.0f}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is due now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>previous day&apos;s high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>previous day&apos;s low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asian high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asian low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>London high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>London low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>midnight open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swing high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swing low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FVG only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leg ran from {0} at {1} to {2} at {3}, which is now a swing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacement: the {0} bar&apos;s body is {1:.1f} times the mean, and {2:.0f}% of its range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair value gap from {0} to {1}, between the {2} and {3} bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {0} at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ATR of {0} bars has no value yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sweep of a high from the last {0} bars is left to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price went through {0}, and has not closed back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept {0}, but there is no swing before it to break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept {0}; waiting for a close below {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept {0} and shifted, but the leg has no displacement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap&apos;s middle candle is no displacement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bar left no gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept {0} and shifted, but the leg has no unfilled gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept {0}; waiting for a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This close confirmed no swing high to end a leg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This close confirmed no swing low to end a leg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new swing does not end a clean leg: price has passed one of its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The leg to the new swing never closed below {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar did not open and close in a Silver Bullet window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This window has had its setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neutral, {0:.2f}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bullish, {0:.2f}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bearish, {0:.2f}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last {0} swings: {1} ({2:+.2f}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last {0} displacements: {1} ({2:+.2f}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the kill zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>News blackout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No news calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias is neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reward too small for the risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reward too large to be likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stop to size by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily loss limit reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another model entered on this bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bars have run out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its target traded first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its model has been disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too large for the new risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {0} in New York, outside every allowed window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {0} in New York, in the {1} kill zone, which is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price reached its target, {0}, first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias is bearish ({0:.2f}), and this is a buy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The news filter is on, and no calendar covers this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias is neutral: its confidence is {0:.2f}, and the threshold {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reward is {0:.3f} times the risk, under min_rr {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reward is {0:.3f} times the risk, over max_rr {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries stop for the day: equity fell {0:.2f}% under its opening, and the limit is {1:g}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lot is {0:g}, and risk_per_trade now allows {1:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calendar covers only {0} to {1}. Outside that, the news filter blocked nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The news filter is on, but there is no calendar, so it blocked nothing. --calendar gives one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook was changed during the run, from {0}.</source>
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
        <source>The currencies of {0} are not known, so the news filter took {1} for it.</source>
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
        <source>Jan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jul</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nov</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dec</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} would have been breached at {1}. At worst, at {2}, equity was {3} past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was never reached. The least room to it was {1}, at {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The daily loss limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trailing loss limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total loss limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss limits stopped nothing. They were measured at each bar&apos;s worst price, with days that start at {0:02}:{1:02} {2}.</source>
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
        <source>Kill switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account guard</source>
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
        <source>Overlap</source>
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
        <source>Not armed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State could not be stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar came too late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminal not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped by the account guard</source>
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
        <source>An order of this kind cannot wait at {0} with the market at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stop or target at {0} is not valid with the price at {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its stop would lose {0}, and the account guard has room for less than {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard takes no entry without a stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard has no room left for an entry.</source>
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
        <source>Another program has been holding the workspace&apos;s database for too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that program, or let it finish, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace&apos;s database could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that you may read and write the file and its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace&apos;s database could not be used: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If another program has changed it, put a backup in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace&apos;s database is damaged or cut short. It has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a backup in its place, or move it away to start a new one; the files in the runs folder can then be added to the journal again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not a Glassbox database, or its start is damaged. It has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it away, or choose another workspace folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full or has failed. What was saved before is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make room on it and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow writing to its folder and files, or choose another workspace folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it; on Debian and Ubuntu it is the package libqt6sql6-sqlite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace is from a newer Glassbox: its format is {0}, and this one knows up to {1}. It has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Glassbox, or choose another workspace folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds the last changes to a database that is no longer here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the database back, or move this file to where the database is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace is not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a folder, or one that is yet to be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trade is no longer in the journal: its run has been deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh the journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GLASSBOX_AI_PROVIDER is {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it to anthropic or openai.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No API key is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get one at platform.claude.com and enter it in the AI settings or as ANTHROPIC_API_KEY, or choose an OpenAI-compatible server, such as Ollama, which needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OpenAI-compatible server has no address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter it in the AI settings or as GLASSBOX_AI_URL, such as http://localhost:11434/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a strategy, or say what to look into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook is not JSON, so a change to it could not be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend its syntax first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply has no &lt;playbook_update&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply&apos;s playbook cannot be used, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for these to be mended:
{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the prompt…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking {0}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its playbook has errors. Asking for repair {0} of {1}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the proposal…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the whole of the other chat&apos;s answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} · tokens in: {1}, out: {2} · {3:.1f} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is armed on a REAL account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is armed on an account that may be real.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The armed version is not the one that this proposal changed, so other differences would take over with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live engine stopped before it took the new version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That question tells of the period that is now withheld from the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask it afresh, or choose the data that it was first asked on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in one order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That prompt is not stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat may have been cleared in another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tested. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No difference: the results are the same on both periods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few trades to tell: {0} on the seen period and {1} on the withheld one, where {2} in each are the least that mean anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gain on the seen period ({0}). On the withheld one it comes to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gain does not carry over: {0} on the seen period, but {1} on the withheld one. It may only fit the past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gain carries over: {0} on the seen period and {1} on the withheld one. That is one test, not a promise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It still loses money there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These prices are synthetic, so this says nothing of a real market.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} in {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>risk.{0} is loosened from {1} to {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id changes from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The symbols change from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autonomy changes from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phase {0} is added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phase {0} is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a new direction: a {0}, of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} may get larger: what {1} depends on changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} may get larger: {1} becomes {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} is left without a stop that follows the market.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phase {0} no longer sets a stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the chat: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the chat: {0} changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no price data to test it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook has changed since this was proposed, so nothing was overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again, for a proposal on its present text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept these in the chat panel or with --accept-guarded, or ask for one without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the chat&apos;s change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This playbook is not in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it in Design, and ask there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trade&apos;s rules cannot be worked out, as its run does not reproduce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the playbook again, and ask about a trade of that run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period has too few bars to withhold a part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose more data, or a longer period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trade is in the period that is withheld from the model ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about an earlier one, or allow the withheld period to start after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &lt;playbook_update&gt; tag is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply has more than one &lt;playbook_update&gt;.</source>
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
        <source>This draft is from a newer Glassbox, so it is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Glassbox to go on with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This draft cannot be read, so it is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take what you need from it with a text editor, and delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} Left out, it is {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rulebook: it trades by itself, or gates a playbook.</source>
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
        <source>This history file is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the symbol&apos;s history, and import its files again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be read: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this history was deleted, import it again or choose other data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This history was saved by a newer Glassbox, in format {0}; this one reads up to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Glassbox. The file was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history could not be written: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the workspace has room, and that you may write to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps, besides weekends and daily breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates, left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times with two sets of values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows out of order, put in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impossible prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens or closes outside their bar, kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spikes, kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable rows, left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows without prices, left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat bars without volume, kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, as given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, from the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, the vendor&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, by the weekends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are {0} bars, but the history of {1} is in {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep them apart, as with --symbol {0}.{1}, or delete that history first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history would have more bars than the limit of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars fall between those that are stored for the same period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check --tz, or keep the two sources apart with another --symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history of {0} is on the clock {1}, but this file seems to be on {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the file&apos;s clock with --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was read on the clock {0}. The history&apos;s days still start on {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has {0} digits and the history {1}. The more are kept, and spreads converted to keep their cost. If both are from one broker, give --digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s last bar, at {0}, is unfinished; the stored one was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: stored {1}; the file has {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no contract size, which a backtest needs. Give --contract-size, or set it in the data manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} stored already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} completed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} in conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars of {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is changing the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history&apos;s folder cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s name does not tell its symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it with --symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars of {0} are stored with other values ({1} in all), so nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --on-conflict keep for the stored bars, or replace for the file&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many suggest another broker or a wrong --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract size must be above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pip must be from 0 to a million.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lot step must be above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least lot must be at least one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stops level must be from 0 to a billion points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A currency is three capitals, such as USD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triple swap needs a day of the week.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no imported history of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feed clock of {0} was taken to be {1} when it was imported. If it is another, delete the history and import it with --tz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history of {0} has a hole of more than five days ({1} in all); the first is from {2} to {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the history of {0} has no spread, so those bars trade for free. Give --spread or --min-spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No price data is chosen, and none has been imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a file with --data, or --demo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one imported history could be meant: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one with --symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no imported history of {0}, so it is not traded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported history cannot be joined to another file of its symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import that file too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read {0} was settled when it was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out --digits, --columns, --date-order, --stamps, --times and --bad-rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the imported history of {0}, not of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out --symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was imported on the clock {1}, so --tz {2} does not move its bars; it only sets where days start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} · {1} to {2} UTC · {3} bars of {4} · starting with {5} {6}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox backtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings, listed below: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit, {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades left out here: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first and last {0} of {1} trades are listed. Every figure counts them all, and the CSV export has them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed from {0} UTC:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: backtest report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by Glassbox {0}. A backtest is a simulation, and promises nothing about real trading. Times are UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circuit breaker trips after {0} losses in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest lot {0}; trades a day {1}; open positions {2}; drawdown {3}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decides on {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage once: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after {0} bars of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>when the trade has closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>risk %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for {0} bars of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log “{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move the stop to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move the target to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trail the stop by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>close {0}% of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook&apos;s rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} ({1} R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each arrow is an entry: up for a buy, down for a sell, and filled for a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of {0} trades, the {1} with the largest profit or loss are marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow is the entry and the dot the mean exit. The boxes reach to the first stop and target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results in {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won, lost, even</source>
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
        <source>Slippage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exits blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} ({2})</source>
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
        <source>Warnings about the playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings about the rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding, over all rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By entry phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By model</source>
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
        <source>By the session of the order</source>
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
        <source>Monthly returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R is measured from a trade&apos;s first stop, and no trade had one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades around {0} R: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades by R multiple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out for having no stop: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity in {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawdown from the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns by month and year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change in equity, open trades included, between the ends of months on the data&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection&apos;s settings are from a newer Glassbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection&apos;s settings cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use that version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the file, and go through the connection guide again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those are not two different ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each a number from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token has {0} to {1} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have one made, or enter the Expert Advisor&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through the connection guide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no recorded day {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a recording of paper trading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a recording of live trading, with the broker&apos;s own answers; those of a signal_only playbook are on paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the data folder of a MetaTrader 5 terminal, which holds MQL5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In MetaTrader, File &gt; Open Data Folder shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a 64-bit Windows build of libzmq.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the DLL of an x64 release of libzmq 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch&apos;s file could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch&apos;s file could not be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Algo Trading off in MetaTrader, and close the positions there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow writing to its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch is on, but nothing has been closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the positions in MetaTrader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades are being kept until the journal can take them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A live engine is already running in this workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use that one, stop it, or choose another workspace folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow writing to it, or choose another workspace folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a sum to lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 5000, with no commas, or like 5%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a time of day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 17:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A total loss limit either trails or does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of --total-loss and --trailing-loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook&apos;s changes are not in time order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run cannot take new rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a backtest under the rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has no tick left for the new rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back, or run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo market is synthetic: its results say nothing about a real one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not of the same sweep as {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run every shard with the same strategy, data, settings, --vary, --random and --seed, and the same version of Glassbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are not the columns of a sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the files as glassbox-cli sweep wrote them, with commas between cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is cut short or was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the file again, or run its shard again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {0} is repeated: {1} has it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each shard once, all with the same N in --shard I/N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files hold no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every shard&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} rows are missing, from shard {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} rows are missing: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run what is missing, and give every shard&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finished rows could not be written: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that its folder exists and has room, then run the same sweep again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes only whole numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a whole start and step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rulebook {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rulebook, from {0}, {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calendar: the events differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playbook {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>setting {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data: the bars of {0} first differ at {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is outside the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ticks go from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its name, and that you may read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Glassbox run file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a .gbrun that Review or backtest --save has written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run was saved by a newer Glassbox, in format {0}; this one reads up to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run file is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get another copy of it, or run the backtest again. The file was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has no tick in the range asked for the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ticks go from {0} to {1}, and a range&apos;s end is exclusive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run no longer reproduces, so it cannot be saved afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy its file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run no longer reproduces: it was saved by Glassbox {0}, and this engine ({1}) decides differently. Its stored trades, events and report are shown, without the rules&apos; values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook in this run cannot be read here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook in this run cannot be read here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was saved by Glassbox {0}; try that version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is writing to this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds another run than when it was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this run to a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot be used ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock it, or install GNOME Keyring or KWallet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drawing has a point without a price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it and draw it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CSV would replace a run or the workspace&apos;s database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run has been saved over this run&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you move this file away, keeping the run writes it anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was deleted while it was being kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run cannot be journalled: this version of Glassbox does not reproduce it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run its playbook again, and keep the new run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has left the journal, but its file could not be deleted: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as a new one, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded with a kept run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook has no version {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one from its list of versions.</source>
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
</context>
<context>
    <name>Text::Text</name>
    <message>
        <source>No sweep of a low from the last {0} bars is left to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept {0}; waiting for a close above {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The leg to the new swing never closed above {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias is bullish ({0:.2f}), and this is a sell.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Totals</name>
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
        <source>Average R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average time held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit, %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TradeLevels</name>
    <message>
        <source>Alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · sending…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SL  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TP  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> · at its stop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not here: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order was not moved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop was not moved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target was not moved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TradeWords</name>
    <message>
        <source>%1 at %2
Still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order to buy at %1, waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order to sell at %1, waiting</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>A playbook (.json), a rulebook (.yaml), a calendar and price files, or a saved run (.gbrun).</source>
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
        <source>A rulebook. It gates the playbook; without one, its models trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The news for the rulebook&apos;s filter.</source>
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
        <source>The view to open: live, design, review, research, journal or data.</source>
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
        <source>More than one rulebook is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one calendar is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved run holds its own playbook, prices and settings, so it takes no others.</source>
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
    <name>charts</name>
    <message>
        <source>Displacement</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::Text::Text</name>
    <message>
        <source>Equity has reached {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} Default: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MetaTrader shows it in the symbol&apos;s Specification.</source>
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
    <name>gb::charts::FanChart</name>
    <message>
        <source>Profit after each number of trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine draws in ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::charts::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lone peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plateau</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: the best of the combinations in each cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::charts::PhaseGraph</name>
    <message>
        <source>Phase graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of trying: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times taken: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (the current phase)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::AccountBar</name>
    <message>
        <source>Kill switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link&apos;s state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAPER · PRACTICE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAPER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO ACCOUNT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REAL %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DEMO %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LINK LOST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO LINK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LINK REFUSED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OTHER ACCOUNT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO BROKER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE KILL SWITCH IS ON. No account is connected, so what is open is not known. It is closed once Glassbox reaches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE KILL SWITCH IS ON. Nothing of Glassbox&apos;s is open, and nothing opens until you reset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE KILL SWITCH IS ON. Still open, and tried until it is closed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not Glassbox&apos;s, and left open: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prices and positions are as last heard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE ACCOUNT GUARD HAS TRIPPED. A loss limit, or the margin before it, is reached, so nothing opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace&apos;s disk cannot be written to, so nothing is opened. Exits still go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the kill switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed playbooks and the ticket will be able to trade again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stops all entries, cancels Glassbox&apos;s orders and closes its positions, the ticket&apos;s too. It leaves what was opened in the terminal. It holds for the whole workspace, paper and real alike, until you reset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order reaches a broker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KILLED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::AiSettingsDialog</name>
    <message>
        <source>AI settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anthropic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenAI-compatible (Ollama, LM Studio, llama.cpp, OpenAI…)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model to build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model to refine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GLASSBOX_AI_PROVIDER, _URL or _MODEL is set, and comes before what is saved here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as http://localhost:11434/v1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the connection to list them, or type one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Opus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Sonnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One is stored for this address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set, and its key is used instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or put the key in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get one at platform.claude.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A local server needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept in the system&apos;s keychain, and sent only to this address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers. Models listed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but the key is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is gone from the keychain.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::AlertsPanel</name>
    <message>
        <source>Price alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts that have come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alert was not removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through MetaTrader&apos;s push notifications: Tools &gt; Options &gt; Notifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts to the phone were not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The symbol is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2
%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAPER %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::AnalysisPage</name>
    <message>
        <source>Export as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to a billion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 200.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharpe ratio</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::AnnotationEditor</name>
    <message>
        <source>Write a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags, with commas between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note on this trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ApprovalCards</name>
    <message>
        <source>The proposal was not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposal was not rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved rulebook of %1 allows more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules in force stay until you approve it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve · REAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 %3 at %4 · %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop %1 · Target %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ArmedPanel</name>
    <message>
        <source>Suspended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal has been on another account. Arm it again for it to enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It manages its position to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It manages your position, and opens nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarm the selected playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift its circuit breaker and drawdown pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed playbooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not disarmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading its history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No playbook trades until you arm it.</source>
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
    <name>gb::ui::BlockersPanel</name>
    <message>
        <source>Blockers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped it alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the condition would have held but for this rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count was cancelled. Run again to repeat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each rule of a run was true, and how often it alone was in the way, is counted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run no longer reproduces, so its rules cannot be counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These counts cover the whole run, so they are hidden during a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: management %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: hold %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries that were refused after their rules held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The first: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::BookmarksPanel</name>
    <message>
        <source>Bookmark this tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a checkpoint here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note on this tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks and checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to this bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay from this checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks and their notes are saved in the run&apos;s file, for the next reviewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” will be deleted from the run&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ChartGrid</name>
    <message>
        <source>Indicators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+F2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+F3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+F4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an indicator…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has been copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the newest candles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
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
        <source>Save the chart as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charts cannot be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alert was not set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket: enter at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket: stop at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket: target at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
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
        <source>A rulebook&apos;s setups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rulebook&apos;s levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>News</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+N</source>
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
    <name>gb::ui::ChatPanel</name>
    <message>
        <source>Your question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear this chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this chat, with its open proposals?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use any chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow a trade of the withheld period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The withheld period then starts after this trade, for the rest of the chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the trade out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is sent…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send (Enter). Shift+Enter starts a new line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withheld from it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new version is saved. Should it take over from the armed one now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload in Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI chat (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about this trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why did this trade go as it did?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With trade %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a strategy first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would you change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a strategy in your own words: what to trade, when to enter, and where the stop goes. The playbook comes back checked and tested, and is never armed by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask why it loses, or what to change. The model is told the results on the first 70% of the data. A proposal is also tested on the rest, and changes nothing until you apply it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or copy the prompt into any chat, and paste its reply.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ChatSession</name>
    <message>
        <source>The AI chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the prompt…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent: no model is set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the reply…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no answer, and nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is in the chat of the playbook that you asked about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer could not be stored, so copy what you need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat could not be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposal was not applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved, but the armed version goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, and reloaded in Live.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ComparePage</name>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two runs are shown at the first candle on which they decide differently, with the reasons of each. Compare the numbers as they are, combinations of a sweep, or saved runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs could not be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the runs part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected combination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the combination that is selected now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a saved run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a saved run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (*.gbrun);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cover different periods, so they have no tick to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They first decide differently at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They decide alike at every tick from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their phases have different names, so only orders were compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their inputs are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 · trades: %3 · profit factor %4 · drawdown %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no bar at that time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ConnectionGuide</name>
    <message>
        <source>Connect MetaTrader 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None in the usual places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MetaTrader&apos;s data folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose libzmq</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries (*.dll)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the DLL…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one and copy it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last one used, or ny+7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In playbooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the broker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has no symbol %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell it as MetaTrader&apos;s Market Watch does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapped names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until then the token lasts only for this run, unless GLASSBOX_MT5_TOKEN holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The symbol names were not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 is missing: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ConversationList</name>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ConversationPanel</name>
    <message>
        <source>%1 closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the engine thought at each tick of a run is told here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the whole run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show routine hand-overs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No message matches so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No message matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 quiet tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 quiet ticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::DataPicker</name>
    <message>
        <source>Price data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+D</source>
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
        <source>Review&apos;s data and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files</source>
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
    <name>gb::ui::DataView</name>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeframe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the history was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Periods and files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import price files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import price files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbooks, rulebooks and runs hold no prices to import. Open them in Review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtest in Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the history again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the specification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No prices have been imported. Drop files of bars or ticks here: they are merged by symbol, and open at once from then on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 %3 bars, %4 digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A symbol&apos;s contract size, lots and periods appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected symbol&apos;s candles appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The specification was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The specification was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all the imported bars of %1, and its specification? The files that they came from and saved runs stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::DesignSession</name>
    <message>
        <source>Some unsaved work was not recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unsaved edits were recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playbook could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No version was added to the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as version %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved. To save in the library alone, choose Unlink from the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved: the file has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edits were discarded. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits, set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The linked file could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded. Undo brings back the text before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the file&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is still linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposal was not applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the proposal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::DesignView</name>
    <message>
        <source>For Open in Review. Design always runs past the pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the graph more room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F11</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the data and run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits of a playbook could not be written, so quitting would lose them. Make room on the disk, or export a copy to another.

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new name “%1” was not accepted, so quitting would lose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text as opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v%1 · edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v%1 · saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the backtest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backtest runs once there are no errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last valid edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bars of %2 · run in %3 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::DrawingTools</name>
    <message>
        <source>Drawing tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trend line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fibonacci retracement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last change to a drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo the change to a drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the drawings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again to read and save the drawings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes to the drawings of %1 are not saved. The warning button tries again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drawings of %1 could not be read. They are left as they are.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::EntryChart</name>
    <message>
        <source>Opening the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the run was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bars are kept with this trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chart, since the run&apos;s file cannot be opened.
%1</source>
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
        <source>Save and export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report as a web page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report.html</source>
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
        <source>Logs (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the log of the candles in view…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the log of every change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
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
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::FilterBar</name>
    <message>
        <source>Clear the filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+U</source>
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
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search notes, tags, exits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show these days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 · %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All playbooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All account currencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With or without tags</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::FindingNotes</name>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick fix (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::Form</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In lots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By risk at the stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does nothing. Pick an action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crosses above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crosses below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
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
        <source>Signals only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask before entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never reached in the backtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never had a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true %1 · sole blocker %2×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it was true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is measured by the backtest that follows each valid edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True in %1 of %2 evaluations. In %3 it alone kept the condition from holding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe this rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of these hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the whole condition held in the backtest, of the times that it was evaluated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move, duplicate or remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken %1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close unless it is managed next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate when a bar closes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add management rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add hold rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an indicator, and rules can read its outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable carries a value, such as a level, from one phase to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not renamed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter renames it, and every reference to it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::GraphPanel</name>
    <message>
        <source>Name of the phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft the short side from the long, or the long from the short (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No phases yet. Choose Add phase, or double-click here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph shows once the source is valid JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it was when the source last parsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag its + to a phase to connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag its arrowhead to redirect it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a timeout, go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the trade closes, go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a transition to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a phase here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::GuardDialog</name>
    <message>
        <source>The account guard was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily loss limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the clock of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total loss limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It trails the highest equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close everything near a limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this much left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none; or a sum, or a share like 5%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking up the zone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no limit, the guard is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry is refused if it has no stop, or if its stop could breach a limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 left, all is closed, also what was opened in MetaTrader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EQUITY IS THERE ALREADY: the guard trips at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the day has lost so far counts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::GuardStrip</name>
    <message>
        <source>Account guard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard&apos;s room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TRIPPED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a daily and a total loss limit for the account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left of the daily limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left of the total limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has tripped, and refuses every entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new entry&apos;s stop must lose less than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions and orders that have no stop, and so no bound: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::GuideSteps</name>
    <message>
        <source>It is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder has been chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no longer a terminal in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the terminal&apos;s folder first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version&apos;s files are there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files there are another version&apos;s, or have been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 64-bit libzmq.dll is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no libzmq.dll in MQL5\Libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The libzmq.dll there is not a 64-bit Windows library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox.ex5 is up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox.ex5 is missing, or older than its sources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker&apos;s symbols are being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The broker has every symbol of the watchlist and the charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is needed: the Expert Advisor answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trading is allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is at %1 from UTC now, as the zone says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is at %1 from UTC now, and the zone is not. If it should be, check this computer&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminal&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert Advisor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ZeroMQ library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token and ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server&apos;s clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the data folder of your MetaTrader 5, which holds MQL5. In MetaTrader, File &gt; Open Data Folder shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert Advisor relays quotes and orders. Its sources go to MQL5\Experts\Glassbox. It has only been tried in a simulated terminal, so start on a demo account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert Advisor needs a 64-bit Windows build of libzmq 4. The step before installs one if it came with Glassbox. If not, get one from zeromq.org and choose its DLL. A libsodium.dll beside it is copied too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Glassbox.mq5 in MetaEditor, and press F7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is a password between Glassbox and the Expert Advisor: whoever has it can trade the account. Make one, and paste it into the Expert Advisor&apos;s inputs, which also have the two ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In MetaTrader, drag Glassbox from the Navigator onto one chart. Tick Allow DLL imports, and enter the token. The Experts tab should say that it is listening. Connecting sends no order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Algo Trading in MetaTrader&apos;s toolbar, and tick Allow Algo Trading in the Expert Advisor&apos;s properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most servers keep ny+7: New York&apos;s time and seven hours. Others keep UTC, an offset such as +02:00, or a zone such as Europe/Athens. A fixed offset is wrong for a server that has summer time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A suffix, as in XAUUSD.a, is found by itself. Map a name if your broker calls it something else, such as GOLD, or has two that fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is known once the terminal is linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox has a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no token yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked to account %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the terminal.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ImportDialog</name>
    <message>
        <source>How the files are read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars in conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle the conflicts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the stored bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the file&apos;s bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candles appear here once the file can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was read, assumed and found odd appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::Inspector</name>
    <message>
        <source>to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forms wait until the source is valid JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::InstancePanels</name>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the latest decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An armed playbook&apos;s phases are drawn here, with the present one lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An armed playbook&apos;s variables are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This playbook has no variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each decision of an armed playbook is explained here, rule by rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That candle is before the first decision that is kept here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was evaluated in that candle: the phase was waiting for a close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It decides at the next close that its phase waits for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an armed playbook thinks is told here as it happens.</source>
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
    <name>gb::ui::JournalView</name>
    <message>
        <source>Read the journal again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export these trades as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a run file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add runs to the journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox runs (*.gbrun)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the trade in Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the run in Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only its trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures by group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Management and excursions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rates by entry condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analytics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your note or tags are not saved yet. They are held here and tried again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the figures was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the journal…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trades appear once the workspace can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures could not be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a run in Review, and its trades are journalled here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trade passes the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades shown: %1 of %2 · kept runs: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A selected trade shows its conditions, management, indicators and your notes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A selected trade is shown on its chart here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades are grouped here by exit, session, volatility and management.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry condition&apos;s win rate is shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profit of each day is shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trade&apos;s indicators could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that you keep in Review are listed here. A saved run can be added too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note or tags in the journal could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping the run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was not added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept already, as run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept as run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete run %1 of %2?

Its file goes, with its bookmarks and its trades in the journal (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades that lose your notes or tags: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::LibraryActions</name>
    <message>
        <source>New blank playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file, and save to it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a playbook or a rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import playbooks or rulebooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlink from the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From an example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbooks and rulebooks (*.json *.yaml *.yml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebooks (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbooks (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1” with all its versions (%2) and any unsaved edits? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the unsaved “%1”? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1 stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::LiveChart</name>
    <message>
        <source>No market is running. Choose one in the toolbar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a symbol of the watchlist to chart it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the candles of %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::LiveDesk</name>
    <message>
        <source>Preparing the market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No market is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one in the toolbar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill switch could not be stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live engine has stopped reporting. Check your positions in MetaTrader.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::LiveView</name>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm a playbook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watchlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions and orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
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
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect MetaTrader…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The market was not started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved rulebook was not taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic prices, which predict nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replayed history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit and leave it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::LuckPage</name>
    <message>
        <source>Redraw the trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redrawing the trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monte Carlo draws the selected combination&apos;s trades again at random, to show the profits and drawdowns that other luck could bring. With none selected, it takes the numbers as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trades could not be redrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentiles and chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money, or a share of the balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw no trade twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws of %2 trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending with a loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling %1 under the first balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling %1 from a peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls are measured between closed trades, which are drawn independently. Open losses and losing streaks make real falls deeper.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::MainWindow</name>
    <message>
        <source>Ctrl+%1</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ManualPage</name>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ManualWindow</name>
    <message>
        <source>Glassbox manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::MarketPicker</name>
    <message>
        <source>The symbols&apos; bars are of different timeframes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise on those of one timeframe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay&apos;s speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper, on the demo market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice, on Review&apos;s prices and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice, on price files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise on price files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper, on MetaTrader&apos;s prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MetaTrader 5 account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection guide…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper positions or orders are open in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions or orders are open in %1. Their stops and targets stay at the broker, and nothing else manages them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed playbooks do nothing until Glassbox is back on this account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account guard cannot close anything meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MetaTrader 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MetaTrader&apos;s prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::NumbersForm</name>
    <message>
        <source>Vary another number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number to vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from:to:step, or a,b,c</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop varying it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number is chosen to vary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved run&apos;s numbers cannot be varied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a playbook and price data.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::PhasePanel</name>
    <message>
        <source>A run&apos;s phases are drawn here, with the present one lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rulebook&apos;s models have no phases. The conversation tells how far each has got.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::PlaybookChoice</name>
    <message>
        <source>Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebooks (*.yaml *.yml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playbooks (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · v%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot run; Design shows each mistake. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has warnings; Design shows them. </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::PlaybookDocument</name>
    <message>
        <source>The source is not valid YAML just now, so only it can be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is not valid JSON just now, so only it can be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the error that Findings shows, or undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That edit is for a playbook, and this is a rulebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a playbook first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::PositionsPanel</name>
    <message>
        <source>Ticket %1. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glassbox did not open it, so the kill switch leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmanaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is this workspace&apos;s, but nothing manages it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions and orders</source>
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
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here to the stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the stop to breakeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop was not moved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the stop and target…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close a part…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close or cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand to a playbook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it back from the playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not taken back: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not cancelled: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not closed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sending…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>½</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is held. The ticket opens a position or places an order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account&apos;s positions are not known yet.</source>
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
    <name>gb::ui::ProfitCalendar</name>
    <message>
        <source>Profit by day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, %3 won. Click to show only these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Week from %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ReadingForm</name>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock of the file&apos;s times: ny+7 (most MetaTrader servers), UTC, +02:00 or Europe/Athens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bar&apos;s opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bar&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the symbol&apos;s size</source>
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
        <source>Zones in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--digits cannot be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--contract-size cannot be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 100000, with no commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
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
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ReportPlots</name>
    <message>
        <source>%1: %2, %3 %4</source>
        <comment>period, return, profit, currency</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monthly returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades by R multiple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns by month and year, in percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run&apos;s results are drawn here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::RerunDriver</name>
    <message>
        <source>The rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the saved version</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ResearchView</name>
    <message>
        <source>Research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers to vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected combination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What makes a combination the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files were not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best by: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ResultPanels</name>
    <message>
        <source>Adding up the run so far</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>A run&apos;s monthly returns and R multiples are drawn here.</source>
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
        <source>This is about the whole run, so it is hidden during a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trade has closed so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run made no trade. Blockers says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trade is described here once the replay has passed its exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no trade to describe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a trade to have it described.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ResultsPanel</name>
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
        <source>Drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why no trade was made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it could not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the change from the saved version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net profit, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trade was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drawdown pause would have tripped on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings: %1 (point here to read)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::ReviewView</name>
    <message>
        <source>The chart could not be prepared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+,</source>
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
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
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
        <source>Blockers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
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
        <source>The library could not be read.</source>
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
        <source>Nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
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
        <source>Choose a playbook and price data, or drop their files here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files were not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some bookmarks could not be saved in their run&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the backtest…</source>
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
        <source>The chart appears once a backtest has run. Mend the error above, or start from the example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved run could not be opened.</source>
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
        <source>A saved run&apos;s settings cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bars of %2 · trades: %3 · read in %4 ms, run in %5 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run made no trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook was not reloaded, and the rules in force stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rulebook was saved with no rule changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rules from the next tick: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::RulebookForms</name>
    <message>
        <source>The forms wait until the source is valid YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::RulebookOverview</name>
    <message>
        <source>The hours of a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results by model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results by session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused setups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders are placed in the coloured hours, on New York&apos;s clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill zones are off, so orders are placed at any hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::RulebookPage</name>
    <message>
        <source>Remove this window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::RulesPicker</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a rulebook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a news calendar…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+F4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate the playbook, in place of the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebooks (*.yaml *.yml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::RunChart</name>
    <message>
        <source>Preparing the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking into the candle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::RunKeeper</name>
    <message>
        <source>The run is now kept in the workspace and the journal, with its notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the run and journal its trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the run as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bookmarks are not saved yet. Mend this, or save the run as another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run was kept already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is kept, and its trades are in the journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (*.gbrun)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run.gbrun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::Scrubber</name>
    <message>
        <source>Place in the run</source>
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
        <source>News, for a rulebook</source>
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
        <source>Remove the calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a calendar…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a news calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendars (*.csv *.tsv *.txt);;All files (*)</source>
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
    <name>gb::ui::SetupTeller</name>
    <message>
        <source>%1 buy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swept the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on New York&apos;s clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold to an outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::SourcePickers</name>
    <message>
        <source>%1 · v%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Open a saved run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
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
        <source>Saved with the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No playbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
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
        <source>Open a saved run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (*.gbrun);;All files (*)</source>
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
    <name>gb::ui::SpecForm</name>
    <message>
        <source>Contract size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needed to trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lot step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops level, points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the account&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple swap</source>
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
        <source>%1 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 2500.5, with a point and no commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number of lot steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it, or the lot step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::SweepPage</name>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep backtests every combination of the numbers at the left. Look for a plateau, where the neighbours gain too: a lone peak is usually luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep could not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the sweep as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number across the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number up the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected combination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deflated Sharpe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a cell or a row of a sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plateau: every neighbour keeps at least half of its gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lone peak: its neighbours keep under half of its gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached its drawdown limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the chance that it beats %1, the ratio that luck gives the best of %2 trials. Under 95% it is no evidence of an edge.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::TicketPanel</name>
    <message>
        <source>Sell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose this share of the balance at the stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose this much money at the stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a stop and a target on the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the ticket&apos;s prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the ticket&apos;s order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket: buy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket: sell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> SL + TP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizing by risk needs a stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type one, or size it in lots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That risks the whole balance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a smaller risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least size, %1 lots, makes %2 at this stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk more, or bring the stop closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no price to trade at yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STALE PRICE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · REAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no stop, nothing limits the loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the stop: %1, before costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target pays %1 times that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order was not confirmed: %1.</source>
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
    <name>gb::ui::Transcript</name>
    <message>
        <source>With the trade&apos;s explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New playbook: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lint finds nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you arm it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs your explicit say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show earlier questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I accept these changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::Transport</name>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the future</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed, in bars a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade</source>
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
        <source>Refusal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous refused entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next refused entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick %1 of %2 · %3</source>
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
    <message>
        <source>Quit and lose it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::WalkPage</name>
    <message>
        <source>Walk forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk-forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A walk-forward chooses the best combination on past bars, trades it on the bars that follow, and moves on. Its joined tests show what choosing by a sweep would really have made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walk-forward could not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this window&apos;s test in Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the windows as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tests, joined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days, weeks, months or years, as in 90d, 12w, 6m or 2y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start every training window at the first bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows with a profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit a day, against training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test from (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance after</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gb::ui::Watchlist</name>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STALE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watchlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The watchlist was not changed.</source>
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
        <source>This candle is outside the run. Those before its start only warm the indicators up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run no longer reproduces, so its rules&apos; values cannot be worked out. The conversation has the events that were stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no bar at this tick, so nothing was decided for it.</source>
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
