/// A URL as `Search` reads it: a padded copy in which the host and the path are decoded, and split into segments.
///
/// The host is segment 0, even when it is empty. A slash inside a segment is `UInt8.escapedSlash`. The host, the path and
/// each value of the query start at the same place in the copy as in the URL.
struct DecodedURL {
    let typed: Bytes
    let text: UnsafeMutablePointer<UInt8>
    /// Where each segment starts, and then where one more would.
    private let starts: UnsafeMutablePointer<UInt32>
    private(set) var segmentCount: Int = 1
    private let hostEnd: Int
    /// Where the path ends in `typed`.
    private let pathEnd: Int
    /// Zero if there is no scheme.
    let schemeLength: Int
    private let port: Int?
    private(set) var notes: LookupResult.Notes

    var effectivePort: Int? { port ?? URLLayout.defaultPort(for: typed.part(0, schemeLength)) }

    /// As typed.
    var query: Bytes {
        let start = pathEnd < typed.count && typed[pathEnd] == .question ? pathEnd + 1 : pathEnd
        return typed.part(start, typed.find(.hash, from: start))
    }

    /// Uses the text that is in the workspace already.
    @inline(__always)
    init(_ url: Bytes, shape: URLShape, in workspace: Workspace) {
        typed = url
        text = shape.text(in: workspace)
        starts = workspace.starts.assumingMemoryBound(to: UInt32.self)
        hostEnd = shape.host.upperBound
        pathEnd = shape.pathEnd
        schemeLength = max(shape.schemeEnd &- 1, 0)
        let hasPort = shape.hasAuthority && hostEnd &+ 1 < shape.pathStart
        port = hasPort ? URLLayout.port(in: url, digits: hostEnd + 1..<shape.pathStart) : nil
        notes = shape.notes
        split(hostStart: shape.host.lowerBound, segmentsStart: shape.pathStart &+ 1, end: shape.decodedEnd)
    }

    /// Decodes a URL of any form. One that is too long for the workspace gets borrowed memory.
    init(_ url: Bytes, in workspace: Workspace) {
        let layout = URLLayout(bytes: url)
        if url.count <= SegmentBounds.longestURL {
            starts = workspace.starts.assumingMemoryBound(to: UInt32.self)
            text = workspace.decoded
            notes = []
        } else {
            let textOffset = 4 * (url.count + 4) + Workspace.leadingPadding
            let memory = workspace.borrow(byteCount: textOffset + url.count + Workspace.trailingPadding)
            starts = memory.assumingMemoryBound(to: UInt32.self)
            text = (memory + textOffset).assumingMemoryBound(to: UInt8.self)
            notes = .isBorrowed
        }
        typed = url
        let (host, segments) = (layout.host, layout.segments)
        hostEnd = host.lowerBound + PercentCoding.decode(host: url.part(host), into: text + host.lowerBound)
        pathEnd = segments.upperBound
        schemeLength = layout.scheme?.count ?? 0
        port = layout.port
        let count = PercentCoding.decode(segments: url.part(segments), into: text + segments.lowerBound)
        split(hostStart: host.lowerBound, segmentsStart: segments.lowerBound, end: segments.lowerBound + count)
        if count < segments.count || !self[0].equals(url.part(host)) { notes.insert(.isChanged) }
    }

    @inline(__always)
    private mutating func split(hostStart: Int, segmentsStart: Int, end: Int) {
        starts[0] = UInt32(truncatingIfNeeded: hostStart)
        starts[1] = UInt32(truncatingIfNeeded: segmentsStart)
        var count = 1
        var window = segmentsStart
        repeat {
            var ends = Vector.segmentEnds(in: Bytes(start: text, count: end), from: window)
            while ends != 0 {
                count &+= 1
                starts[count] = UInt32(truncatingIfNeeded: window &+ ends.trailingZeroBitCount &+ 1)
                ends &= ends &- 1
            }
            window &+= 64
        } while window <= end
        segmentCount = count
    }

    /// The same URL with its last slash removed or one added; nil for the path `/`. The two share their memory.
    func withOtherSlash() -> DecodedURL? {
        var other = self
        other.notes.insert(.isOtherSlash)
        if self[segmentCount - 1].count == 0 {
            other.segmentCount -= 1
        } else {
            text[Int(starts[segmentCount]) - 1] = .slash
            starts[segmentCount + 1] = starts[segmentCount] + 1
            other.segmentCount += 1
            other.notes.insert(.isChanged)
        }
        return other.segmentCount > 1 ? other : nil
    }

    @inline(__always)
    subscript(index: Int) -> Bytes { run(from: index, through: index) }

    /// The segments of a route that has matched, which therefore exist.
    @inline(__always)
    subscript(matched range: SegmentRange) -> Bytes { run(from: index(range.first), through: index(range.last)) }

    /// Nil if there are too few segments.
    @inline(__always)
    subscript(range: SegmentRange) -> Bytes? {
        let (first, last) = (index(range.first), index(range.last))
        let exists = UInt(bitPattern: first) <= UInt(bitPattern: last)
        return exists && UInt(bitPattern: last) < UInt(bitPattern: segmentCount) ? run(from: first, through: last) : nil
    }

    /// A negative number counts from the end.
    @inline(__always)
    private func index(_ number: Int16) -> Int { Int(number) &+ (segmentCount & Int(number) &>> 16) }

    @inline(__always)
    private func run(from first: Int, through last: Int) -> Bytes {
        assert(0 <= first && first <= last && last < segmentCount)
        let start = Int(truncatingIfNeeded: starts[first])
        let next = Int(truncatingIfNeeded: starts[last &+ 1])
        let end = _slowPath(last == 0) ? hostEnd : next &- 1
        return Bytes(start: text + start, count: end &- start)
    }
}
