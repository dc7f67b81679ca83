<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ballast-scene">
    <comment>Ballast scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="ballast"/>
    <glob pattern="*.ballast"/>
  </mime-type>
</mime-info>
