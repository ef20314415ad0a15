import CSwitchyardVector

/// The stack memory of one lookup. It belongs to the caller, so that the values can be read after the lookup returns.
@usableFromInline
struct Workspace {
    /// Where a value lies in the decoded text.
    @usableFromInline typealias Entry = (start: UInt32, end: UInt32)

    /// The bytes that may be read before and after a copy of a URL, so that loads need no bounds checks.
    static var leadingPadding: Int { 16 }
    static var trailingPadding: Int { 80 }
    private static var textSize: Int { leadingPadding + SegmentBounds.longestURL + 1 + trailingPadding }

    @usableFromInline let start: UnsafeMutableRawPointer

    @inlinable @inline(__always)
    init(start: UnsafeMutableRawPointer) { self.start = start }

    @inlinable @inline(__always)
    static func with<Result>(_ body: (Workspace) throws -> Result) rethrows -> Result {
        // The optimiser takes `withUnsafeTemporaryAllocation` to release objects, and would retain the URL around it.
        var memory = switchyard_unwritten_workspace()
        return try withUnsafeMutablePointer(to: &memory) { try body(Workspace(start: $0)) }
    }

    /// Laid out as `SegmentBounds`, and going on past its capacity with a place for each further segment.
    @inlinable var bounds: UnsafeMutablePointer<UInt8> { start.assumingMemoryBound(to: UInt8.self) }
    @inlinable var keptBounds: SegmentBounds {
        let words = start.assumingMemoryBound(to: UInt64.self)
        return SegmentBounds(low: words[0].littleEndian, high: words[1].littleEndian)
    }
    /// An entry for each parameter, in the pattern's order. It takes the place of the bounds.
    @inlinable var list: UnsafeMutablePointer<Entry> { start.assumingMemoryBound(to: Entry.self) }
    /// The sixteen bytes of a URL that came in a small string.
    var shortURL: UnsafeMutablePointer<UInt8> { bounds + PatternParser.parameterLimit * MemoryLayout<Entry>.stride }
    var budget: WorkBudget {
        unsafeAddress { UnsafeRawPointer(shortURL + 16).assumingMemoryBound(to: WorkBudget.self) }
        nonmutating unsafeMutableAddress {
            UnsafeMutableRawPointer(shortURL + 16).assumingMemoryBound(to: WorkBudget.self)
        }
    }
    private var borrowed: UnsafeMutableRawPointer { UnsafeMutableRawPointer(shortURL + 32) }
    /// The number of escapes in the path, and then the place in the decoded text of each one's byte.
    var escapes: UnsafeMutablePointer<UInt8> { shortURL + 48 }
    /// A copy of the start of the URL, as typed.
    var typed: UnsafeMutablePointer<UInt8> { escapes + 96 + Self.leadingPadding }
    var decoded: UnsafeMutablePointer<UInt8> { typed + Self.textSize }
    /// Room for the `DecodedURL.starts` of a URL that is all slashes. It reaches to the end of the workspace.
    var starts: UnsafeMutableRawPointer { UnsafeMutableRawPointer(decoded + Self.textSize - Self.leadingPadding) }

    /// Writes the bounds that a walk does not, and gives the walk a new budget.
    @inline(__always)
    func prepareWalk(host: Range<Int>, pathStart: Int, pathEnd: Int) {
        assert(0 < host.lowerBound && pathEnd <= SegmentBounds.longestURL)
        assert(starts + 4 * (SegmentBounds.longestURL + 4) <= start + MemoryLayout<switchyard_workspace>.size)
        let places = (host.lowerBound &- 1) | host.upperBound &<< 8 | pathEnd &<< 16 | pathStart &<< 24
        start.storeBytes(of: UInt32(truncatingIfNeeded: places).littleEndian, as: UInt32.self)
        budget = WorkBudget()
    }

    /// Memory that lasts until `giveBack()`.
    func borrow(byteCount: Int) -> UnsafeMutableRawPointer {
        let buffer = Scratch.longURL.borrow(byteCount: byteCount)
        borrowed.initializeMemory(as: UnsafeMutableRawBufferPointer.self, to: buffer)
        return buffer.baseAddress.unsafelyUnwrapped
    }

    @usableFromInline @_effects(releasenone)
    func giveBack() { Scratch.longURL.giveBack(borrowed.load(as: UnsafeMutableRawBufferPointer.self)) }
}
