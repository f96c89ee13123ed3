<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable">
    <file>data/examples/border-raid.yaml</file>
    <file>data/examples/club-night.yaml</file>
    <file>data/examples/collections/cupboard.yaml</file>
    <file>data/examples/desert-edge.yaml</file>
    <file>data/examples/desert-outpost.yaml</file>
    <file>data/examples/dune-sea.yaml</file>
    <file>data/examples/empty-table.yaml</file>
    <file>data/examples/harvest-raid.yaml</file>
    <file>data/examples/hastings.yaml</file>
    <file>data/examples/landing.yaml</file>
    <file>data/examples/methods/magazine.yaml</file>
    <file>data/examples/mountain-pass.yaml</file>
    <file>data/examples/new-battle.yaml</file>
    <file>data/examples/ridge-country.yaml</file>
    <file>data/examples/river-crossing.yaml</file>
    <file>data/examples/rules/farmland.yaml</file>
    <file>data/examples/stirling-bridge.yaml</file>
    <file>data/examples/waterloo.yaml</file>
    <file>data/hills.yaml</file>
    <file>data/sheet.dxf.in</file>
    <!-- These are the built-in methods, in the order in which they are offered. -->
    <file>data/methods/dba.yaml</file>
    <file>data/methods/old-world.yaml</file>
    <file>data/methods/squares.yaml</file>
    <file>data/methods/tournament.yaml</file>
    <file>data/methods/kings-of-war.yaml</file>
    <file>data/methods/one-page-rules.yaml</file>
    <file>data/rules.yaml</file>
    <file>data/settled.yaml</file>
    <file>data/shapes.yaml</file>
    <file>templates/colour.yaml</file>
    <file>templates/ink-saver.yaml</file>
    <file>templates/starter.yaml</file>
  </gresource>
</gresources>
