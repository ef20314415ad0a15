// The values that the bounds of a walk do not give are listed one by one.
extension DecodedURL {
    /// Writes the place of each value of a route that matches to the workspace's list.
    @_transparent
    func listValues(of plan: CapturePlan.Reference, rank: Rank, in workspace: Workspace) -> LookupResult {
        var notes = notes.union(.isListed)
        let text = UnsafePointer(text)
        @inline(__always)
        func enter(_ value: Bytes, at position: Int) {
            let start = UInt32(truncatingIfNeeded: value.start - text)
            workspace.list[position] = (start, start &+ UInt32(truncatingIfNeeded: value.count))
        }
        for index in plan.slots.indices {
            let slot = plan.firstSlot + index
            let position = Int(slot.pointee.position)
            if _fastPath(slot.pointee.source == .position) {
                let segments = self[matched: slot.pointee.segments]
                enter(segments.part(Int(slot.pointee.prefix), segments.count &- Int(slot.pointee.suffix)), at: position)
            } else if slot.pointee.source == .query {
                let (value, isAsTyped) = decodeValue(of: slot.pointee.test.unsafelyUnwrapped.load(as: QueryTest.self))
                // A walk's escapes would move the places in the query too.
                if !isAsTyped || notes.contains(.hasEscapes) { notes.insert(.isChanged) }
                enter(value, at: position)
            } else if slot.pointee.step == 0 {
                // One split gives all the values of a program.
                let program = slot.pointee.test.unsafelyUnwrapped.assumingMemoryBound(to: Program.self)
                program.pointee.forEachValue(in: self[matched: slot.pointee.segments]) { enter($1, at: position &+ $0) }
            }
        }
        return LookupResult(rank, plan: plan, count: plan.namedSlots.count, text: text, notes: notes)
    }

    /// Decodes a value of the query into the text, which must be as long as the URL.
    @inline(__always)
    private func decodeValue(of test: QueryTest) -> (value: Bytes, isAsTyped: Bool) {
        // This repeats work that fitted the lookup's budget, so it fits a new one.
        var budget = WorkBudget()
        let found = test.value(in: query, budget: &budget) ?? typed.part(0, 0)
        let output = text + (found.start - typed.start)
        let value = Bytes(start: output, count: PercentCoding.decode(found, into: output, plusIsSpace: true))
        return (value, value.equals(found))
    }

    /// Makes each escaped slash a real one, for a caller to read. Nothing can be matched against the text afterwards.
    @inline(__always)
    func restoreSlashes() {
        self[0].restoreSlashes()
        self[matched: SegmentRange(first: 1, last: -1)].restoreSlashes()
    }
}

extension Bytes {
    /// The bytes must be a lookup's own copy.
    @inline(never)
    func restoreSlashes() {
        var index = find(.escapedSlash)
        while index < count {
            UnsafeMutablePointer(mutating: start)[index] = .slash
            index = find(.escapedSlash, from: index)
        }
    }
}
