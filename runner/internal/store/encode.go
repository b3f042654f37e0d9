package store

import (
	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/process"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store/format1"
	"playmark/scenarios"
)

func encodeRecord(record Record) format1.Record {
	return format1.Record{
		ID:         record.ID,
		Name:       record.Name,
		Late:       record.Late,
		ReturnAs:   record.ReturnAs,
		HandedIn:   record.HandedIn,
		From:       record.From,
		Supersedes: record.Supersedes,
		Key:        record.Key,
		SHA256:     record.SHA256,
		Suite:      record.Suite,
		Files:      record.Files,
		Names:      record.Names,
		Repair:     convertPointer(record.Repair, encodeRepair),
		Outcome:    encodeOutcome(record.Outcome),
	}
}

func encodeOutcome(found outcome.Outcome) format1.Outcome {
	return format1.Outcome{
		Findings:     convertSlice(found.Findings, encodeFinding),
		Unchecked:    found.Unchecked,
		Review:       found.Review,
		ReviewOutput: found.ReviewOutput,
		Notes:        found.Notes,
		Hidden:       found.Hidden,
		Cases:        convertSlice(found.Cases, encodeCase),
		Error:        found.Error,
		Wording:      convertSlice(found.Wording, encodeRenaming),
	}
}

func encodeRenaming(renaming reports.Renaming) format1.Renaming {
	return format1.Renaming{Own: renaming.Own, Reference: renaming.Reference}
}

func encodeRepair(repair scoring.Repair) format1.Repair {
	return format1.Repair{Files: repair.Files, Main: repair.Main}
}

func encodeFinding(finding games.Finding) format1.Finding {
	return format1.Finding{
		Code:        finding.Code,
		Message:     finding.Message,
		FailedRuns:  finding.FailedRuns,
		TotalRuns:   finding.TotalRuns,
		Seed:        finding.Seed,
		Case:        finding.Case,
		SameCauseAs: finding.SameCauseAs,
		PricedAs:    finding.PricedAs,
		Source:      convertPointer(finding.Source, encodePlace),
		Grid:        convertPointer(finding.Grid, encodeGrid),
		Given:       finding.Given,
		Shown:       finding.Shown,
		Replay:      finding.Replay,
	}
}

func encodePlace(place games.Place) format1.Place {
	return format1.Place{File: place.File, Line: place.Line, Column: place.Column}
}

func encodeGrid(grid games.Grid) format1.Grid {
	return format1.Grid{Rows: grid.Rows, Marked: grid.Marked}
}

func encodeCase(c outcome.Case) format1.Case {
	return format1.Case{
		Name:       c.Name,
		Hidden:     c.Hidden,
		Pending:    c.Pending,
		FailedBy:   c.FailedBy,
		Difference: convertPointer(c.Difference, encodeFinding),
		Diffs:      convertPointers(c.Diffs, encodeDiff),
	}
}

func encodeDiff(diff reports.Diff) format1.Diff {
	return format1.Diff{
		Name:        diff.Name,
		Typed:       diff.Typed,
		TypedBefore: diff.TypedBefore,
		Rows:        convertSlice(diff.Rows, encodeDiffRow),
		More:        diff.More,
		Cut:         diff.Cut,
	}
}

func encodeDiffRow(row reports.DiffRow) format1.DiffRow {
	return format1.DiffRow{
		Differs:  row.Differs,
		AfterGap: row.AfterGap,
		Expected: convertPointer(row.Expected, encodeDiffLine),
		Actual:   convertPointer(row.Actual, encodeDiffLine),
	}
}

func encodeDiffLine(line reports.DiffLine) format1.DiffLine {
	return format1.DiffLine{
		Number: line.Number,
		Pieces: convertSlice(line.Pieces, encodePiece),
		Before: line.Before,
		After:  line.After,
	}
}

func encodePiece(piece reports.Piece) format1.Piece {
	return format1.Piece{Text: piece.Text, Differs: piece.Differs}
}

func encodeRun(run Run) format1.Run {
	return format1.Run{
		SuiteName:   run.SuiteName,
		Game:        run.Game,
		Title:       run.Title,
		Feedback:    run.Feedback,
		Rubric:      convertSlice(run.Rubric, encodeCriterion),
		Cases:       run.Cases,
		HiddenCases: run.HiddenCases,
		Rules:       run.Rules,
		Late:        encodeLatePolicy(run.Late),
		Files:       run.SuiteFiles,
		Suite:       run.Suite,
		Tools:       run.Tools,
		Provenance:  encodeProvenance(run.Provenance),
		Shards:      run.Shards,
		ShardCount:  run.ShardCount,
		Roster:      run.Roster,
		Students:    run.Students,
		Finished:    run.Finished,
		Awaited:     run.Awaited,
	}
}

func encodeLatePolicy(policy scenarios.LatePolicy) format1.LatePolicy {
	return format1.LatePolicy{Due: policy.Due, Penalty: encodeAmount(policy.Penalty), PerDay: encodeAmount(policy.PerDay)}
}

func encodeAmount(amount scenarios.Amount) format1.Amount {
	return format1.Amount{Value: encodeMarks(amount.Value), Percent: amount.Percent}
}

func encodeProvenance(provenance Provenance) format1.Provenance {
	return format1.Provenance{
		Playmark:     provenance.Playmark,
		Isolation:    string(provenance.Isolation),
		SeparateUser: provenance.SeparateUser,
		Backend:      provenance.Backend,
		Compilers:    convertSlice(provenance.Compilers, encodeCompiler),
	}
}

func encodeCriterion(criterion scenarios.Criterion) format1.Criterion {
	return format1.Criterion{
		ID:           criterion.ID,
		Title:        criterion.Title,
		Marks:        encodeMarks(criterion.Marks),
		Manual:       criterion.Manual,
		Deductions:   convertMap(criterion.Deductions, encodeMarks),
		Rare:         convertMap(criterion.Rare, encodeMarks),
		Cases:        convertSlice(criterion.Cases, encodeCaseWeight),
		AllOrNothing: criterion.AllOrNothing,
		Provisional:  criterion.Provisional,
	}
}

func encodeCaseWeight(weighted scenarios.Named[games.Marks]) format1.CaseWeight {
	return format1.CaseWeight{Name: weighted.Name, Weight: encodeMarks(weighted.Value)}
}

func encodeCompiler(compiler process.Compiler) format1.Compiler {
	return format1.Compiler{
		Name:           compiler.Name,
		Version:        compiler.Version,
		Flags:          compiler.Flags,
		SanitizedFlags: compiler.SanitizedFlags,
	}
}

func encodeOverride(override scoring.Override) format1.Override {
	return format1.Override{
		ID:          override.ID,
		Criterion:   override.Criterion,
		Marks:       convertPointer(override.Marks, encodeMarks),
		Percent:     override.Percent,
		Comment:     override.Comment,
		Marker:      override.Marker,
		SHA256:      override.SHA256,
		At:          encodePlace(override.At),
		Origin:      override.Origin,
		Via:         override.Via,
		Verdict:     override.Verdict,
		Withdraws:   override.Withdraws,
		Source:      encodePlace(override.Source),
		OutOf:       encodeMarks(override.OutOf),
		Edit:        override.Edit,
		Replaces:    override.Replaces,
		Retired:     override.Retired,
		EditsBefore: override.EditsBefore,
	}
}

func encodeMarks(marks games.Marks) format1.Hundredths { return format1.Hundredths(marks) }
