package store

// The files encode.go and decode.go convert, field by field, between playmark's types and those of the disk format.
// The helpers here keep nil apart from empty, because JSON does.

func convertSlice[From, To any](values []From, convert func(From) To) []To {
	if values == nil {
		return nil
	}
	converted := make([]To, len(values))
	for i, value := range values {
		converted[i] = convert(value)
	}
	return converted
}

func convertMap[From, To any](values map[string]From, convert func(From) To) map[string]To {
	if values == nil {
		return nil
	}
	converted := make(map[string]To, len(values))
	for key, value := range values {
		converted[key] = convert(value)
	}
	return converted
}

func convertPointer[From, To any](value *From, convert func(From) To) *To {
	if value == nil {
		return nil
	}
	return new(convert(*value))
}

func convertPointers[From, To any](values []*From, convert func(From) To) []*To {
	return convertSlice(values, func(value *From) *To { return convertPointer(value, convert) })
}
