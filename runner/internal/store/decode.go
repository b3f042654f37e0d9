package store

import (
	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/process"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store/format1"
	"playmark/scenarios"
)

func decodeRecord(record format1.Record) Record {
	return Record{
		Work: scoring.Work{
			Student: intake.Student{
				ID:       record.ID,
				Name:     record.Name,
				Late:     record.Late,
				ReturnAs: record.ReturnAs,
				HandedIn: record.HandedIn,
			},
			SHA256:  record.SHA256,
			Files:   record.Files,
			Names:   record.Names,
			Repair:  convertPointer(record.Repair, decodeRepair),
			Outcome: decodeOutcome(record.Outcome),
		},
		Key:     record.Key,
		Suite:   record.Suite,
		History: History{From: record.From, Supersedes: record.Supersedes},
	}
}

func decodeOutcome(found format1.Outcome) outcome.Outcome {
	return outcome.Outcome{
		Verdict: games.Verdict{
			Findings:     convertSlice(found.Findings, decodeFinding),
			Unchecked:    found.Unchecked,
			Review:       found.Review,
			ReviewOutput: found.ReviewOutput,
			Notes:        found.Notes,
		},
		Hidden:  found.Hidden,
		Cases:   convertSlice(found.Cases, decodeCase),
		Error:   found.Error,
		Wording: convertSlice(found.Wording, decodeRenaming),
	}
}

func decodeRenaming(renaming format1.Renaming) reports.Renaming {
	return reports.Renaming{Own: renaming.Own, Reference: renaming.Reference}
}

func decodeRepair(repair format1.Repair) scoring.Repair {
	return scoring.Repair{Files: repair.Files, Main: repair.Main}
}

func decodeFinding(finding format1.Finding) games.Finding {
	return games.Finding{
		Code:        finding.Code,
		Message:     finding.Message,
		FailedRuns:  finding.FailedRuns,
		TotalRuns:   finding.TotalRuns,
		Seed:        finding.Seed,
		Case:        finding.Case,
		SameCauseAs: finding.SameCauseAs,
		PricedAs:    finding.PricedAs,
		Source:      convertPointer(finding.Source, decodePlace),
		Grid:        convertPointer(finding.Grid, decodeGrid),
		Given:       finding.Given,
		Shown:       finding.Shown,
		Replay:      finding.Replay,
	}
}

func decodePlace(place format1.Place) games.Place {
	return games.Place{File: place.File, Line: place.Line, Column: place.Column}
}

func decodeGrid(grid format1.Grid) games.Grid {
	return games.Grid{Rows: grid.Rows, Marked: grid.Marked}
}

func decodeCase(c format1.Case) outcome.Case {
	return outcome.Case{
		Name:       c.Name,
		Hidden:     c.Hidden,
		Pending:    c.Pending,
		FailedBy:   c.FailedBy,
		Difference: convertPointer(c.Difference, decodeFinding),
		Diffs:      convertPointers(c.Diffs, decodeDiff),
	}
}

func decodeDiff(diff format1.Diff) reports.Diff {
	return reports.Diff{
		Name:        diff.Name,
		Typed:       diff.Typed,
		TypedBefore: diff.TypedBefore,
		Rows:        convertSlice(diff.Rows, decodeDiffRow),
		More:        diff.More,
		Cut:         diff.Cut,
	}
}

func decodeDiffRow(row format1.DiffRow) reports.DiffRow {
	return reports.DiffRow{
		Differs:  row.Differs,
		AfterGap: row.AfterGap,
		Expected: convertPointer(row.Expected, decodeDiffLine),
		Actual:   convertPointer(row.Actual, decodeDiffLine),
	}
}

func decodeDiffLine(line format1.DiffLine) reports.DiffLine {
	return reports.DiffLine{
		Number: line.Number,
		Pieces: convertSlice(line.Pieces, decodePiece),
		Before: line.Before,
		After:  line.After,
	}
}

func decodePiece(piece format1.Piece) reports.Piece {
	return reports.Piece{Text: piece.Text, Differs: piece.Differs}
}

func decodeRun(run format1.Run) Run {
	return Run{
		Scheme: scoring.Scheme{
			SuiteName:   run.SuiteName,
			Game:        run.Game,
			Title:       run.Title,
			Feedback:    run.Feedback,
			Rubric:      convertSlice(run.Rubric, decodeCriterion),
			Cases:       run.Cases,
			HiddenCases: run.HiddenCases,
			Rules:       run.Rules,
			Late:        decodeLatePolicy(run.Late),
		},
		SuiteFiles: run.Files,
		Suite:      run.Suite,
		Tools:      run.Tools,
		Provenance: decodeProvenance(run.Provenance),
		Shards:     run.Shards,
		ShardCount: run.ShardCount,
		Roster:     run.Roster,
		Students:   run.Students,
		Finished:   run.Finished,
		Awaited:    run.Awaited,
	}
}

func decodeLatePolicy(policy format1.LatePolicy) scenarios.LatePolicy {
	return scenarios.LatePolicy{
		Due:     policy.Due,
		Penalty: decodeAmount(policy.Penalty),
		PerDay:  decodeAmount(policy.PerDay),
	}
}

func decodeAmount(amount format1.Amount) scenarios.Amount {
	return scenarios.Amount{Value: decodeMarks(amount.Value), Percent: amount.Percent}
}

func decodeProvenance(provenance format1.Provenance) Provenance {
	return Provenance{
		Playmark: provenance.Playmark,
		Provenance: process.Provenance{
			Isolation:    process.Level(provenance.Isolation),
			SeparateUser: provenance.SeparateUser,
			Backend:      provenance.Backend,
			Compilers:    convertSlice(provenance.Compilers, decodeCompiler),
		},
	}
}

func decodeCriterion(criterion format1.Criterion) scenarios.Criterion {
	return scenarios.Criterion{
		ID:           criterion.ID,
		Title:        criterion.Title,
		Marks:        decodeMarks(criterion.Marks),
		Manual:       criterion.Manual,
		Deductions:   convertMap(criterion.Deductions, decodeMarks),
		Rare:         convertMap(criterion.Rare, decodeMarks),
		Cases:        convertSlice(criterion.Cases, decodeCaseWeight),
		AllOrNothing: criterion.AllOrNothing,
		Provisional:  criterion.Provisional,
	}
}

func decodeCaseWeight(weighted format1.CaseWeight) scenarios.Named[games.Marks] {
	return scenarios.Named[games.Marks]{Name: weighted.Name, Value: decodeMarks(weighted.Weight)}
}

func decodeCompiler(compiler format1.Compiler) process.Compiler {
	return process.Compiler{
		Name:           compiler.Name,
		Version:        compiler.Version,
		Flags:          compiler.Flags,
		SanitizedFlags: compiler.SanitizedFlags,
	}
}

func decodeOverride(override format1.Override) scoring.Override {
	return scoring.Override{
		ID:          override.ID,
		Criterion:   override.Criterion,
		Marks:       convertPointer(override.Marks, decodeMarks),
		Percent:     override.Percent,
		Comment:     override.Comment,
		Marker:      override.Marker,
		SHA256:      override.SHA256,
		At:          decodePlace(override.At),
		Origin:      override.Origin,
		Via:         override.Via,
		Verdict:     override.Verdict,
		Withdraws:   override.Withdraws,
		Source:      decodePlace(override.Source),
		OutOf:       decodeMarks(override.OutOf),
		Edit:        override.Edit,
		Replaces:    override.Replaces,
		Retired:     override.Retired,
		EditsBefore: override.EditsBefore,
	}
}

func decodeMarks(marks format1.Hundredths) games.Marks { return games.Marks(marks) }
