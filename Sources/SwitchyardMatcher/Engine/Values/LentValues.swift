/// The decoded parameters of a winner, in the memory of its lookup.
@usableFromInline
struct LentValues {
    @usableFromInline let result: LookupResult
    @usableFromInline let workspace: Workspace

    @inlinable @inline(__always)
    init(_ result: LookupResult, in workspace: Workspace) {
        self.result = result
        self.workspace = workspace
    }

    /// Where the value of one of the plan's slots lies in the result's text.
    @inlinable @inline(__always)
    func place(at index: Int) -> (start: Int, end: Int) {
        let slot = result.plan.firstSlot + index
        if _slowPath(result.has(.isListed)) {
            let entry = workspace.list[Int(slot.pointee.position)]
            return (Int(truncatingIfNeeded: entry.start), Int(truncatingIfNeeded: entry.end))
        }
        let cut = slot.pointee.cut
        let bounds = workspace.bounds
        return (Int(bounds[Int(cut.before)]) &+ Int(cut.lead), Int(bounds[Int(cut.after)]) &- Int(cut.trail))
    }

    @inlinable @inline(__always)
    func bytes(ofSlot index: Int) -> UnsafeBufferPointer<UInt8> {
        let (start, end) = place(at: index)
        assert(start <= end)
        return UnsafeBufferPointer(start: result.text.unsafelyUnwrapped + start, count: end &- start)
    }

    /// The value of a named parameter.
    @inlinable @inline(__always)
    subscript(index: Int) -> UnsafeBufferPointer<UInt8> {
        precondition(UInt(bitPattern: index) < UInt(bitPattern: result.count), "there is no parameter at this index")
        return bytes(ofSlot: index)
    }

    @usableFromInline @_effects(releasenone)
    func string(at index: Int) -> String { result.plan.string(Bytes(self[index])) }

    /// Reads what `Int(_:)` would: digits, perhaps after a sign.
    @usableFromInline @_effects(releasenone)
    func integer(at index: Int) -> Int? {
        let text = self[index]
        let isNegative = text.first == UInt8(ascii: "-")
        let digits = text.dropFirst(isNegative || text.first == .plus ? 1 : 0)
        guard !digits.isEmpty else { return nil }
        var magnitude: UInt = 0
        for digit in digits {
            guard digit.isDigit, magnitude <= UInt(Int.max) / 10 else { return nil }
            magnitude = magnitude &* 10 &+ UInt(digit &- 0x30)
        }
        guard magnitude <= (isNegative ? Int.min.magnitude : Int.max.magnitude) else { return nil }
        return Int(truncatingIfNeeded: isNegative ? 0 &- magnitude : magnitude)
    }
}
