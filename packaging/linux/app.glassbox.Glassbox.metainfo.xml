<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.glassbox.Glassbox</id>
  <name>Glassbox</name>
  <summary>Backtest, review and trade playbooks beside MetaTrader 5</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Glassbox is a workstation for people who trade beside MetaTrader 5. A strategy is a playbook: a state machine that
      one deterministic engine runs in backtests, replay, paper and live trading.
    </p>
    <p>Build one on a graph, test it on your own history, and click any candle to see why it traded or did not.</p>
  </description>
  <launchable type="desktop-id">app.glassbox.Glassbox.desktop</launchable>
  <provides>
    <binary>glassbox</binary>
    <binary>glassbox-cli</binary>
    <mediatype>application/x-glassbox-run</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
