<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable">
    <file>data/hills.yaml</file>
    <file>data/rules.yaml</file>
    <file>data/settled.yaml</file>
    <file>templates/colour.yaml</file>
    <file>templates/ink-saver.yaml</file>
    <file>templates/starter.yaml</file>
  </gresource>
</gresources>
