<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable">
    <file>data/hills.yaml</file>
    <file>data/rules.yaml</file>
  </gresource>
</gresources>
