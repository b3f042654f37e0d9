<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="10" failures="1" errors="2" time="0.000">
  <testsuite name="al" tests="2" failures="0" errors="0" time="0.000" skipped="1">
    <testcase name="rules" classname="al" time="0.000"></testcase>
    <testcase name="style" classname="al" time="0.000">
      <skipped message="pending, up to 2 of 2"></skipped>
    </testcase>
  </testsuite>
  <testsuite name="bo" tests="2" failures="1" errors="0" time="0.000" skipped="1">
    <testcase name="rules" classname="bo" time="0.000">
      <failure message="3.5 of 8">walk/stops-early  -2.5  on 3 of 300 runs&#xA;  With seed 15 the walk stops at B, but the cell below it is free.&#xA;  Rule: The walk goes on while it can.&#xA;  Given: words.txt with 2 words&#xA;  walk.c:2: if (blocked) return 0;&#xA;     A  B&#xA;     . [.]&#xA;  Reproduce: playmark check walk walk.c --seed 15&#xA;&#xA;transcript/differs  -1&#xA;  Line 1 should be EXPECTEDWORD.&#xA;  Rule: The output must be what the case expects.&#xA;    │ OWNWORD&#xA;  typed: &#34;5&#34;&#xA;  ┌───┬──────────────┬───┬─────────┐&#xA;  │ # │ expected     │ # │ actual  │&#xA;  ├───┼──────────────┼───┼─────────┤&#xA;  │ 1 │ EXPECTEDWORD │ 1 │ OWNWORD │&#xA;  │   │ ^^^^^^^^     │   │ ^^^     │&#xA;  └───┴──────────────┴───┴─────────┘&#xA;&#xA;transcript/differs  -1&#xA;  HIDDENWORD&#xA;  Rule: The output must be what the case expects.&#xA;  Given: HIDDENWORD&#xA;    │ HIDDENWORD&#xA;  ┌───┬─────────────┬───┬────────┐&#xA;  │ # │ expected    │ # │ actual │&#xA;  ├───┼─────────────┼───┼────────┤&#xA;  │ 1 │ HIDDENWORD⏎ │ - │        │&#xA;  │   │ ^^^^^^^^^^^ │   │        │&#xA;  └───┴─────────────┴───┴────────┘&#xA;  ⏎ is a newline&#xA;  Reproduce: HIDDENWORD&#xA;&#xA;run/hang  counted under walk/stops-early&#xA;  Rule: The program must end.&#xA;</failure>
    </testcase>
    <testcase name="style" classname="bo" time="0.000">
      <skipped message="pending, up to 2 of 2"></skipped>
    </testcase>
  </testsuite>
  <testsuite name="cy" tests="2" failures="0" errors="0" time="0.000" skipped="2">
    <testcase name="rules" classname="cy" time="0.000">
      <skipped message="pending, up to 8 of 8"></skipped>
    </testcase>
    <testcase name="style" classname="cy" time="0.000">
      <skipped message="pending, up to 2 of 2"></skipped>
    </testcase>
  </testsuite>
  <testsuite name="di" tests="2" failures="0" errors="2" time="0.000" skipped="0">
    <testcase name="rules" classname="di" time="0.000">
      <error message="the disk is full"></error>
    </testcase>
    <testcase name="style" classname="di" time="0.000">
      <error message="the disk is full"></error>
    </testcase>
  </testsuite>
  <testsuite name="ed" tests="2" failures="0" errors="0" time="0.000" skipped="1">
    <testcase name="rules" classname="ed" time="0.000"></testcase>
    <testcase name="style" classname="ed" time="0.000">
      <skipped message="pending, up to 2 of 2"></skipped>
    </testcase>
  </testsuite>
</testsuites>
