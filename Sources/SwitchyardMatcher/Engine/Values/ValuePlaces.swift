/// Where a match's parameters lie in its URL as typed.
@usableFromInline
struct ValuePlaces: Sendable {
    /// What the bounds hold. The raw values fit three bits that are zero in a plan's reference.
    private enum Form: UInt {
        /// What a walk wrote. The plan's cuts give the values.
        case walked = 0
        /// The start and the end of each value, in the order of the plan's slots.
        case listed = 2
        /// The same, and the values must be decoded.
        case escaped = 4
        /// Nothing, so the URL is decoded and split again for each read.
        case unknown = 6
        case unknownWithOtherSlash = 8
    }

    /// The plan's reference and the form. One more word would make the compiler keep every `RouteMatch` in memory, and
    /// release it through a table of functions.
    @usableFromInline let bits: UInt
    @usableFromInline let bounds: SegmentBounds

    @inlinable var plan: CapturePlan.Reference { CapturePlan.Reference(bits: bits & ~14) }
    private var form: UInt { bits & 14 }

    @inlinable @inline(__always)
    init(_ plan: CapturePlan.Reference, bounds: SegmentBounds, form: UInt = 0) {
        bits = plan.bits | form
        self.bounds = bounds
    }

    /// Packs the places of the values of a result that has notes.
    @usableFromInline @inline(never) @_effects(releasenone)
    static func listing(_ result: LookupResult, in workspace: Workspace) -> ValuePlaces {
        var bounds = SegmentBounds()
        guard !result.has([.isBorrowed, .isChanged]), 2 * result.plan.slots.count <= SegmentBounds.capacity else {
            let form: Form = result.has(.isOtherSlash) ? .unknownWithOtherSlash : .unknown
            return ValuePlaces(result.plan, bounds: bounds, form: form.rawValue)
        }
        for index in result.plan.slots.indices.reversed() {
            let (start, end) = LentValues(result, in: workspace).place(at: Vector.opaque(index))
            bounds.prepend(start: start, end: end)
        }
        guard result.has(.hasEscapes) else {
            return ValuePlaces(result.plan, bounds: bounds, form: Form.listed.rawValue)
        }
        bounds.widen(forEscapesAt: Bytes(start: workspace.escapes + 1, count: Int(workspace.escapes[0])))
        return ValuePlaces(result.plan, bounds: bounds, form: Form.escaped.rawValue)
    }

    /// For a plan without an owner, which therefore runs no regex. The usual case makes no call.
    @usableFromInline @inline(never) @_effects(releasenone)
    func sharedValue(named name: String, in url: String) -> String? {
        guard let index = plan.index(byWordsOf: name) else { return value(named: name, in: url) }
        return shortValue(at: index, in: url) ?? longValue(at: index, in: url)
    }

    @inline(never)
    func value(named name: String, in url: String) -> String? { plan.index(named: name).map { value(at: $0, in: url) } }

    /// Gives the values of the plan's first slots, in order.
    @inline(__always)
    func forEachValue(count: Int, in url: String, _ body: (Int, String) -> Void) {
        guard isKnown else { return findAgain(0..<count, in: url, body) }
        for index in 0..<count { body(index, value(at: index, in: url)) }
    }

    private var isKnown: Bool { form < Form.unknown.rawValue }

    @inline(__always)
    private func value(at index: Int, in url: String) -> String {
        (plan.header.pointee.usesStringWords ? shortValue(at: index, in: url) : nil) ?? longValue(at: index, in: url)
    }

    /// Nil unless the form is known.
    @inline(__always)
    private func place(at index: Int) -> (start: Int, end: Int)? {
        if _fastPath(form == Form.walked.rawValue) { return bounds[plan.slots[index].cut] }
        return isKnown ? (bounds[2 &* index], bounds[2 &* index &+ 1]) : nil
    }

    /// Nil unless the value is short ASCII that needs no decoding. The layout of strings must be known.
    @inline(__always)
    private func shortValue(at index: Int, in url: String) -> String? {
        guard let (start, end) = place(at: index), let words = SmallString.words(ofASCIIIn: url, from: start, to: end)
        else { return nil }
        guard _slowPath(form == Form.escaped.rawValue) else { return SmallString.string(words) }
        let bytes = unsafeBitCast(words, to: SIMD16<UInt8>.self)
        return Vector.mask(bytes, equalTo: .percent) == 0 ? SmallString.string(words) : nil
    }

    @inline(never)
    private func longValue(at index: Int, in url: String) -> String {
        guard let (start, end) = place(at: index) else {
            var value = ""
            findAgain(index..<index + 1, in: url) { value = $1 }
            return value
        }
        return url.withLentBytes { url in
            form == Form.escaped.rawValue ? PercentCoding.decode(url.part(start, end)) : url.part(start, end).string
        }
    }

    @inline(never)
    private func findAgain(_ indices: Range<Int>, in url: String, _ body: (Int, String) -> Void) {
        url.withBytes { url in
            Workspace.with { workspace in
                let written = DecodedURL(url, in: workspace)
                let decoded = form == Form.unknown.rawValue ? written : written.withOtherSlash() ?? written
                let values = LentValues(decoded.listValues(of: plan, rank: .none, in: workspace), in: workspace)
                decoded.restoreSlashes()
                for index in indices { body(index, plan.string(Bytes(values.bytes(ofSlot: index)))) }
                if decoded.notes.contains(.isBorrowed) { workspace.giveBack() }
            }
        }
    }
}
