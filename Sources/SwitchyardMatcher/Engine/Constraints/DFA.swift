/// Runs a `DFATable` that has been copied into an arena.
///
/// Each step must wait for the load of the one before. So a small automaton also has a column for each pair of its
/// columns, and reads two bytes in a step.
struct DFA {
    /// For each byte, where its column starts among the cells. The first column leads every state to itself. It is for
    /// the bytes inside a scalar.
    private let columns: UnsafePointer<UInt32>
    /// Column by column, the next state for each state.
    private let cells: UnsafePointer<UInt16>
    /// For each state, one more than the number of the first regex that accepts there, or zero.
    private let accepted: UnsafePointer<UInt16>
    /// A pair's column starts at the sum of this for its first byte and `columns` for its second.
    let firstOfPairs: UnsafePointer<UInt32>?
    /// The table's `wordClasses`, as two tables for `Vector.rangeMask`.
    let wordClasses: UnsafePointer<UInt8>?
    let start: Int

    /// The state that nothing leaves.
    static var dead: Int { 0 }
    private static var mostPairCells: Int { 8192 }

    init(_ table: DFATable, in arena: Arena) {
        let (width, height) = (table.width + 1, table.states.count)
        let hasPairs = width * width * height <= Self.mostPairCells
        let cells = arena.allocate(UInt16.self, count: (hasPairs ? width : 1) * width * height)
        for state in table.states {
            cells[state] = UInt16(state)
            for column in 1..<width { cells[column * height + state] = table.cells[state * table.width + column - 1] }
        }
        // The pairs whose first byte changes nothing are the single columns above.
        for first in 1..<(hasPairs ? width : 1) {
            for second in 0..<width {
                for state in table.states {
                    let between = Int(cells[first * height + state])
                    cells[(first * width + second) * height + state] = cells[second * height + between]
                }
            }
        }
        self.cells = UnsafePointer(cells)
        let columns = (UInt8.min...UInt8.max).map {
            $0.isContinuation ? 0 : UInt32((table.column(of: $0) + 1) * height)
        }
        self.columns = arena.store(contentsOf: columns)
        firstOfPairs = hasPairs ? arena.store(contentsOf: columns.map { $0 * UInt32(width) }) : nil
        accepted = arena.store(contentsOf: table.accepted.map { UInt16(($0.first ?? -1) + 1) })
        start = table.start
        let classes = table.wordClasses.map { Vector.ranges(where: $0) }
        let fit = !classes.isEmpty && classes.allSatisfy { (1...Vector.rangesInTable).contains($0.count) }
        wordClasses =
            fit
            ? arena.store(contentsOf: classes.flatMap { Vector.rangeTable(lanes: repeatElement($0[...], count: 16)) })
            : nil
    }

    @inline(__always)
    func state(after state: Int, _ byte: UInt8) -> Int { self.state(after: state, column: columns[Int(byte)]) }

    @inline(__always)
    private func state(after state: Int, column: UInt32) -> Int {
        Int(cells[Int(truncatingIfNeeded: column &+ UInt32(truncatingIfNeeded: state))])
    }

    @inline(__always)
    func isAccepting(_ state: Int) -> Bool { accepted[state] != 0 }

    /// One more than the number of the first regex that accepts the value, or zero.
    @inline(__always)
    func firstAccepting(_ value: Bytes) -> UInt16 {
        var current = start
        var index = 0
        while index < value.count, current != Self.dead {
            current = state(after: current, value[index])
            index &+= 1
        }
        return accepted[current]
    }

    /// The same for a value after which 32 bytes may be read. It reads whole blocks, so that values of most lengths
    /// take the same branches.
    @inline(__always)
    func firstAccepting(padded value: Bytes) -> UInt16 {
        if let wordClasses, value.count <= 32 {
            @inline(__always)
            func mask(_ ranges: UnsafePointer<UInt8>) -> UInt64 {
                Vector.rangeMask(value.start, ranges: ranges) | Vector.rangeMask(value.start + 16, ranges: ranges)
                    &<< 16
            }
            let end = UInt64(1) &<< UInt64(truncatingIfNeeded: value.count)
            let (letters, separators) = (mask(wordClasses) & (end &- 1), mask(wordClasses + Vector.rangeTableSize))
            // A separator must follow a letter, and so must the end.
            return (letters | (separators | end) & letters &<< 1) & (2 &* end &- 1) == 2 &* end &- 1 ? 1 : 0
        }
        guard let firstOfPairs else { return firstAccepting(value) }
        // A list of words rejects most values by their first byte.
        guard value.count == 0 || state(after: start, value[0]) != Self.dead else { return 0 }
        var current = start
        var offset = 0
        repeat {
            let block = Vector.load(value.start + offset, count: min(value.count &- offset, 16), filler: 0x80)
            for pair in 0..<8 {
                let column = firstOfPairs[Int(block[2 &* pair])] &+ columns[Int(block[2 &* pair &+ 1])]
                current = state(after: current, column: Vector.opaque(column))
            }
            offset &+= 16
        } while offset < value.count
        return accepted[current]
    }
}

extension UnsafePointer<DFA> {
    @inline(never)
    func accepts(padded value: Bytes) -> Bool { pointee.firstAccepting(padded: value) != 0 }
}
