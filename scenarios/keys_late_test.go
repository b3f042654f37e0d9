package scenarios

func init() {
	policy := func(s *Suite) LatePolicy { return s.Late }
	tenPerCent := Amount{Value: 1000, Percent: true}

	keyTest[LatePolicy]{
		key: "late",
		in:  atTop,
		get: policy,
		values: map[string]LatePolicy{
			"late: {penalty: 10%}": {Penalty: tenPerCent},
			"late: {penalty: 1%}":  {Penalty: Amount{Value: 100, Percent: true}},
		},
		mistakes: map[string]string{
			"»late: {due: 2026-09-03}":        "late needs either penalty or per_day",
			"»late: {penalty: 1, per_day: 1}": "late needs either penalty or per_day",
		},
	}.register()

	keyTest[LatePolicy]{
		key: "late.penalty",
		in:  atTop,
		get: policy,
		values: map[string]LatePolicy{
			"late: {penalty: 2.5}": {Penalty: Amount{Value: 250}},
			"late: {penalty: 10%}": {Penalty: tenPerCent},
		},
		mistakes: map[string]string{
			"late: {penalty: »-10%}": "penalty must be marks such as 2, or from 0% to 100%",
			"late: {penalty: »101%}": "penalty must be marks such as 2, or from 0% to 100%",
		},
	}.register()

	keyTest[LatePolicy]{
		key: "late.per_day",
		in:  atTop,
		get: policy,
		values: map[string]LatePolicy{
			"late: {due: 2026-09-03, per_day: 10 %}": {Due: "2026-09-03T23:59:59", PerDay: tenPerCent},
			"late: {due: 2026-09-03, per_day: 1}":    {Due: "2026-09-03T23:59:59", PerDay: Amount{Value: 100}},
		},
		mistakes: map[string]string{"»late: {per_day: 10%}": "per_day needs due"},
	}.register()

	keyTest[string]{
		key: "late.due",
		in:  atTop,
		get: func(s *Suite) string { return s.Late.Due },
		values: map[string]string{
			"late: {penalty: 1, due: 2026-09-03 9:00}":         "2026-09-03T09:00:59",
			"late: {penalty: 1, due: 2026-09-03 17:00 +02:00}": "2026-09-03T17:00:59+02:00",
			"late: {penalty: 1, due: 2026-09-03T17:00:00Z}":    "2026-09-03T17:00:00Z",
		},
		mistakes: map[string]string{
			"late: {penalty: 1, due: »3/9/2026}":   "due must be a time such as 2026-09-03 23:59",
			"late: {penalty: 1, due: »2026-02-30}": "due must be a time such as 2026-09-03 23:59",
		},
	}.register()
}
