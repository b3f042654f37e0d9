package scenarios

func init() {
	limits := func(s *Suite) Limits { return s.Limits }

	keyTest[Limits]{
		key: "limits",
		in:  atTop,
		get: limits,
		values: map[string]Limits{
			"limits: {}": {},
			"limits: {cpu_seconds: 1, memory_mib: 20, output_kib: 3}": {CPUSeconds: 1, MemoryMiB: 20, OutputKiB: 3},
		},
		mistakes: map[string]string{
			"limits: »2":         "limits must be a mapping",
			"limits: {»time: 2}": `unknown key "time" (expected one of: cpu_seconds, memory_mib, output_kib)`,
		},
	}.register()

	keyTest[Limits]{
		key: "limits.cpu_seconds",
		in:  atTop,
		get: limits,
		values: map[string]Limits{
			"limits: {cpu_seconds: 0.1}": {CPUSeconds: 0.1},
			"limits: {cpu_seconds: 600}": {CPUSeconds: 600},
		},
		mistakes: map[string]string{
			"limits: {cpu_seconds: »0}":  "cpu_seconds must be a number from 0.1 to 600",
			"limits: {cpu_seconds: »2s}": "cpu_seconds must be a number from 0.1 to 600",
		},
	}.register()

	keyTest[Limits]{
		key: "limits.memory_mib",
		in:  atTop,
		get: limits,
		values: map[string]Limits{
			"limits: {memory_mib: 16}":    {MemoryMiB: 16},
			"limits: {memory_mib: 65536}": {MemoryMiB: 65536},
		},
		mistakes: map[string]string{
			"limits: {memory_mib: »15}":    "memory_mib must be a whole number from 16 to 65536",
			"limits: {memory_mib: »256MB}": "memory_mib must be a whole number from 16 to 65536",
		},
	}.register()

	keyTest[Limits]{
		key: "limits.output_kib",
		in:  atTop,
		get: limits,
		values: map[string]Limits{
			"limits: {output_kib: 1}":     {OutputKiB: 1},
			"limits: {output_kib: 65536}": {OutputKiB: 65536},
		},
		mistakes: map[string]string{
			"limits: {output_kib: »0}":     "output_kib must be a whole number from 1 to 65536",
			"limits: {output_kib: »65537}": "output_kib must be a whole number from 1 to 65536",
		},
	}.register()
}
