/// A quick and cautious test for paths that might give a hazardous value, so that other URLs pay next to nothing.
///
/// A dot piece starts with a dot that comes after a slash or a backslash, or that opens a value. Which bytes can come
/// just before a value is known from the table's patterns.
struct DotFilter {
    private let openers: UnsafePointer<Bool>

    init(programs: [Program], in arena: Arena) {
        var openers = [Bool](repeating: false, count: 256)
        for byte in [UInt8.slash, .escapedSlash, .backslash] { openers[Int(byte)] = true }
        for program in programs {
            if let byte = program.prefix.last { openers[Int(byte)] = true }
            for step in program.steps.dropLast() {
                // With no text between two values, any byte may come before the second.
                let bytes = step.following.last.map { $0...$0 } ?? .min ... .max
                for byte in bytes { openers[Int(byte)] = true }
            }
        }
        self.openers = arena.store(contentsOf: openers)
    }

    /// Whether a dot after this byte may start a piece.
    @inline(__always)
    func opensPiece(_ byte: UInt8) -> Bool { openers[Int(byte)] }

    /// False if no value of this plan can be hazardous. The path is decoded and padded, starts with its slash, and has
    /// no NUL. Its literal text is in the patterns' own case.
    @inline(__always)
    func suspects(_ plan: CapturePlan.Reference, in path: Bytes) -> Bool { !plan.slots.isEmpty && suspects(path) }

    @inline(never)
    private func suspects(_ path: Bytes) -> Bool {
        var window = 0
        repeat {
            var dots = Vector.wideMask(path.start + window, equalTo: .dot) & (Vector.endBit(path.count &- window) &- 1)
            while dots != 0 {
                if opensPiece(path[window &+ dots.trailingZeroBitCount &- 1]) { return true }
                dots &= dots &- 1
            }
            window &+= 64
        } while window < path.count
        return false
    }
}

extension Lookup {
    /// Whether the tree refuses one of the listed values of a winner's path.
    @inline(never)
    func refuses(_ result: LookupResult) -> Bool {
        guard tree.header.checksValues else { return false }
        let slots = result.plan.slots
        return slots.indices.contains { index in
            guard slots[index].source != .query, slots[index].segments.first != 0 else { return false }
            let value = Bytes(LentValues(result, in: workspace).bytes(ofSlot: index))
            return value.has(0) || value.hasDotSegment(isEscaped: false)
        }
    }
}

extension Bytes {
    /// Whether a piece between slashes or backslashes is `.` or `..`; in escaped text, once it is decoded.
    func hasDotSegment(isEscaped: Bool) -> Bool {
        guard has(.dot) || isEscaped && has(.percent) else { return false }
        // How many dots the piece has so far. Any other character counts as three.
        var dots = 0
        var index = 0
        while index < count {
            let byte = self[index]
            index += 1
            if byte == .slash || byte == .escapedSlash || byte == .backslash {
                if dots == 1 || dots == 2 { return true }
                dots = 0
            } else if isEscaped, byte == .percent, index + 1 < count, UInt8(hex: self[index], self[index + 1]) == .dot {
                dots += 1
                index += 2
            } else {
                dots += byte == .dot ? 1 : 3
            }
        }
        return dots == 1 || dots == 2
    }
}
