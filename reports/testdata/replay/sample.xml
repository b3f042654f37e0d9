<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="4" failures="1" errors="1" time="0.000">
  <testsuite name="sums.yaml" tests="2" failures="1" errors="0" time="0.000" skipped="0">
    <testcase name="small" classname="sums.yaml" time="0.000"></testcase>
    <testcase name="large" classname="sums.yaml" time="0.000">
      <failure message="the screen differs; log.txt differs">the screen differs&#xA;log.txt differs&#xA;&#xA;screen&#xA;typed: &#34;40 2&#34;&#xA;┌───┬───────────────────┬───┬───────────────────┐&#xA;│ # │ expected          │ # │ actual            │&#xA;├───┼───────────────────┼───┼───────────────────┤&#xA;│ 1 │ Two numbers: 40 2 │ 1 │ Two numbers: 40 2 │&#xA;│ 2 │ Sum: 42           │ 2 │ Sum: 402␣         │&#xA;│   │                   │   │       ^ ^         │&#xA;└───┴───────────────────┴───┴───────────────────┘&#xA;␣ is a blank&#xA;&#xA;log.txt&#xA;┌───┬──────────┬───┬────────┐&#xA;│ # │ expected │ # │ actual │&#xA;├───┼──────────┼───┼────────┤&#xA;│ 1 │ done⏎    │ 1 │ done∅  │&#xA;│   │     ^    │   │     ^  │&#xA;└───┴──────────┴───┴────────┘&#xA;⏎ is a newline; ∅ is no newline&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="demo.yaml" tests="2" failures="0" errors="1" time="0.000" skipped="1">
    <testcase name="shown" classname="demo.yaml" time="0.000">
      <skipped message="nothing expected"></skipped>
      <system-out>One␍&#xA;&#xA;Two</system-out>
    </testcase>
    <testcase name="lost" classname="demo.yaml" time="0.000">
      <error message="the disk is full">the disk is full&#xA;</error>
    </testcase>
  </testsuite>
</testsuites>
