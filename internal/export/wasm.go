package export

import (
	"encoding/binary"
	"slices"
)

// From the WebAssembly binary format.
const (
	wasmHeader       = 8
	customSection    = 0
	dataSection      = 11
	dataCountSection = 12
	opConst, opEnd   = 0x41, 0x0b
)

// maxGap is the most zeros that are worth writing out between two segments.
const maxGap = 4 << 20

// mergeData joins a program's data segments into one, which fills memory the same.
// Go cuts a segment at every few zeros, and their addresses compress far worse than
// the zeros would. A program in a form that it does not expect is returned as it is.
func mergeData(program []byte) []byte {
	r := wasmReader{rest: program}
	r.take(wasmHeader)
	for len(r.rest) > 0 {
		before := program[:len(program)-len(r.rest)]
		id := r.number()
		section := r.take(r.number())
		if r.failed || id == dataCountSection { // with a count, code may name segments
			break
		}
		if id != dataSection {
			continue
		}
		memory, ok := readData(section)
		if !ok {
			break
		}
		merged := []byte{1, 0, opConst, 0, opEnd} // one segment, at address 0
		merged = append(binary.AppendUvarint(merged, uint64(len(memory))), memory...)
		return slices.Concat(before, binary.AppendUvarint([]byte{dataSection}, uint64(len(merged))), merged, r.rest)
	}
	return program
}

// readData returns memory as a data section leaves it.
func readData(section []byte) (memory []byte, ok bool) {
	r := wasmReader{rest: section}
	for range r.number() {
		kind, op, address, end := r.number(), r.number(), r.number(), r.number()
		data := r.take(r.number())
		growth := max(0, address+len(data)-len(memory))
		if r.failed || kind != 0 || op != opConst || end != opEnd || growth > len(data)+maxGap {
			return nil, false
		}
		memory = append(memory, make([]byte, growth)...)
		copy(memory[address:], data)
	}
	return memory, !r.failed && len(r.rest) == 0
}

type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<31 {
		r.failed = true
		return 0
	}
	r.take(size)
	return int(value)
}

func (r *wasmReader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

// withSection adds a custom section, which the program's code does not see.
func withSection(program []byte, name string, data []byte) []byte {
	section := slices.Concat(binary.AppendUvarint(nil, uint64(len(name))), []byte(name), data)
	return slices.Concat(program, binary.AppendUvarint([]byte{customSection}, uint64(len(section))), section)
}
