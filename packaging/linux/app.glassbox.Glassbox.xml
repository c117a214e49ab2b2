<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-glassbox-run">
    <comment>Glassbox run</comment>
    <icon name="app.glassbox.Glassbox"/>
    <glob pattern="*.gbrun"/>
  </mime-type>
</mime-info>
