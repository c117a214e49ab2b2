# Every key is optional, and each is explained where the editor completes it.
meta:
  description: "London and New York, four models"
  version: "1"

entry_timeframe: M5

bias:
  timeframe: H1
  method: combined        # structure, displacement or combined
  neutral_threshold: 0.2  # With less confidence than this, no model trades.

environment:
  killzones:
    enabled: true
    allowed: [LONDON, NEW_YORK]
  news_filter:
    enabled: true         # It needs a calendar.
    buffer_minutes: 30
    impact_levels: [HIGH]
  silverbullet:
    enabled: true
    windows:
      - start: "03:00"
        end: "04:00"
        timezone: America/New_York
      - start: "10:00"
        end: "11:00"
        timezone: America/New_York

entry_models:             # The lowest priority is tried first.
  silverbullet:
    enabled: true
    priority: 1
  ict_2022:
    enabled: true
    priority: 2
    require_displacement: true
    fvg_entry: midpoint   # top, midpoint or bottom
  ote:
    enabled: true
    priority: 3
    fib_range: [0.66, 0.79]
  fvg_only:
    enabled: true
    priority: 4

orders:
  expiry_bars: 18

risk:
  min_rr: 1.5
  max_rr: 6
  risk_per_trade: 0.005   # Half a percent of the balance.
  max_daily_loss: 0.02
  max_open_positions: 2

levels:
  track_pdh_pdl: true
  track_asian_range: true
  track_london_range: true
  track_midnight_open: true
