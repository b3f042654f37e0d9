// Package scenarios turns YAML into typed, checked scenarios. It runs nothing and writes no file.
//
//	game: walk          # a File has a Suite for each YAML document
//	limits: {cpu_seconds: 1}
//	cases:
//	  - seed: 7         # a Case
//	    expect:         # its Expectation
//	      screen_file: walk7.txt
//
// [Load] reads such a file, and reports all its mistakes at once, each with its line and column. From a loaded
// [File] come four things:
//
//   - [File.Rewrite] gives the same text with new expectations;
//   - [File.Digest] says whether saved results still hold;
//   - [File.Portable] gives a copy that can move to another machine;
//   - [File.Public] gives a copy that students may see.
//
// # How a file is read
//
// Package internal/syntax parses the text. A loader then walks the nodes, and looks each key up in a table of
// fields. A field holds all that is known of one key: its name, its help, its role and how it is read. The tables
// stand by topic in the files keys_*.go, with the types that they fill. A game declares its own keys; see
// [playmark/games.Game].
//
// # Adding a key
//
//  1. Add a field to the table of its topic. A new topic's table joins caseFields, sharedFields or markingFields.
//     The keys of a nested mapping get a table such as underLimits, which schema_test.go and reference_test.go list.
//  2. Give it a role, if it stands at the top of a document or in a case. The digest and the public copy follow that.
//  3. Read any file that it names with loader.attachment. The digest and both copies then include the file.
//  4. Add a keyTest to a file keys_*_test.go. It checks the values and mistakes that you list, and that the key
//     reaches the digest and both copies. A key without one fails the tests.
//  5. Run the tests with UPDATE_GOLDEN=1, which writes docs/keys.md and the JSON Schema.
//
// Two kinds of key are written from their Go values rather than copied, so step 4 fails until they are added there
// too: those under expect in Expectation.entries, and those of a criterion in publicCriterion.
package scenarios
