// Package reports holds the results of replaying and of marking, and writes them in each format.
//
// It decides nothing. Whether two texts are the same is settled in package games, and statuses and marks are
// settled before they arrive here. It runs nothing, opens no file, and knows no particular game.
//
// # The model
//
// There are three kinds of result, and each is plain data:
//
//   - A [Replay] (replay.go) is what became of the cases of some scenarios.
//   - [Results] (results.go) are the marks of a class: a [Submission] for each student, with its [Finding]s.
//   - A [Diff] (diff.go) shows how two texts differ, and can be part of either. [DiffOf] makes one.
//
// Their JSON tags are a published format: add fields, but never rename or remove one.
//
// # The writers
//
// Each format has a file, such as tap.go or junit.go, whose writers are methods of the model:
//
//	err := results.WriteCSV(os.Stdout)
//
// Phrases that several formats share stand once, in wording.go. To add a format, add a file, and a line in
// golden_test.go. A writer keeps to three rules:
//
//   - Text that came from a student or a teacher stays text. It passes through [Safe] or [SafeLine], so that
//     it cannot command a terminal, and through the escaping of the format, such as [CSVText].
//   - What a student reads is made from the copy that disclosure.go gives, which lacks all that the
//     [FeedbackLevel] or a hidden case keeps back.
//   - The same results give the same bytes, whatever the time, the locale or the machine.
package reports
