/// Where the parts lie in a URL of a usual form: `/path`, `scheme:/path` or `scheme://host:port/path`, with a host that
/// needs no change. It may have a query, a fragment, and escapes in its path. It is read with vectors, in the
/// workspace's copy. `URLLayout` reads every other form.
struct URLShape {
    /// The place after the scheme's colon, or zero.
    private(set) var schemeEnd: Int = 0
    private(set) var hasAuthority: Bool = false
    private(set) var host: Range<Int> = 1..<1
    /// The place of the path's first slash.
    private(set) var pathStart: Int = 0
    private(set) var pathEnd: Int
    /// Where the path ends once it is decoded.
    private(set) var decodedEnd: Int
    /// Whether the decoded path may have a dot at the start of a piece.
    private(set) var mayHaveDot: Bool
    private(set) var hasEscapedSlash: Bool = false

    var hasEscapes: Bool { decodedEnd < pathEnd }
    var notes: LookupResult.Notes { hasEscapes ? .hasEscapes : [] }

    /// A path with nothing before or after it, and no escapes.
    @inline(__always)
    init(barePathOf count: Int, mayHaveDot: Bool) {
        pathEnd = count
        decodedEnd = count
        self.mayHaveDot = mayHaveDot
    }

    /// Corrects a shape that took the whole URL for a bare path. Returns false for any other form, and for a path with NUL. `slashes` are those
    /// among the URL's first 64 bytes.
    @inline(never)
    mutating func read(slashes: UInt64, for tree: TreeHandle, in workspace: Workspace) -> Bool {
        let copy = Bytes(start: workspace.typed, count: min(pathEnd, SegmentBounds.longestURL + 1))
        return (slashes & 3 == 1 || readStart(of: copy, slashes: slashes))
            && readPath(of: copy, for: tree, in: workspace)
    }

    /// The start of the decoded URL.
    @inline(__always)
    func text(in workspace: Workspace) -> UnsafeMutablePointer<UInt8> {
        hasEscapes ? workspace.decoded : workspace.typed
    }

    /// The decoded path, from its first slash.
    @inline(__always)
    func path(in workspace: Workspace) -> Bytes {
        Bytes(start: text(in: workspace) + pathStart, count: decodedEnd &- pathStart)
    }

    /// Reads all before the path. The caller checks that the text before the first slash is a scheme.
    @inline(__always)
    private mutating func readStart(of text: Bytes, slashes: UInt64) -> Bool {
        schemeEnd = slashes.trailingZeroBitCount
        pathStart = schemeEnd
        guard schemeEnd < 62 else { return false }
        let later = slashes &>> UInt64(truncatingIfNeeded: schemeEnd)
        hasAuthority = later & 2 != 0
        guard hasAuthority else { return true }
        guard later > 3 else { return false }
        let start = schemeEnd &+ 2
        pathStart = start &+ (later &>> 2).trailingZeroBitCount

        // The host ends at the first colon, or at a capital, an `@` or a mark other than the dot.
        func stops(_ offset: Int) -> UInt64 {
            let bytes = Vector.load(text.start + offset)
            return Vector.mask(bytes, from: 0, through: .percent) | Vector.mask(bytes, from: .colon, through: 0x5A)
        }
        var bits = stops(start) | stops(start &+ 16) &<< 16
        if pathStart &- start > 32 { bits |= stops(start &+ 32) &<< 32 | stops(start &+ 48) &<< 48 }
        let end = min(start &+ bits.trailingZeroBitCount, pathStart)
        host = Range(uncheckedBounds: (start, end))
        guard end < pathStart else { return true }

        // Only a port may follow. Adding 0x76 to a byte's value as a digit sets its top bit if that is above nine.
        let digitCount = UInt64(truncatingIfNeeded: pathStart &- end &- 1)
        let values =
            (UnsafeRawPointer(text.start).word(at: end &+ 1) ^ 0x3030_3030_3030_3030) & (1 &<< (8 &* digitCount) &- 1)
        return text[end] == .colon && digitCount < 8
            && (values | (values &+ 0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080 == 0
    }

    /// Goes from mark to mark until the path ends, and decodes its escapes. Returns false at NUL, if the path is too long, and if the decoded
    /// path is not UTF-8, since some segment must then stay as typed.
    @inline(__always)
    private mutating func readPath(of text: Bytes, for tree: TreeHandle, in workspace: Workspace) -> Bool {
        var escapeCount = 0
        var escapedBits: UInt8 = 0
        // The text before this place has been decoded.
        var done = 0
        @inline(__always)
        func copy(upTo end: Int) {
            // Both texts are padded, so a run is copied in whole blocks.
            repeat {
                UnsafeMutableRawPointer(workspace.decoded + (done &- 2 &* escapeCount)).copyMemory(
                    from: text.start + done, byteCount: 64)
                done = Vector.opaque(done &+ 64)
            } while done < end
        }
        var window = pathStart
        path: repeat {
            var places = Vector.wideMask(text.start + window) { tree.header.marks.mask(of: $0) }
            places &= Vector.endBit(text.count &- window) &- 1
            while places != 0 {
                let place = window &+ places.trailingZeroBitCount
                places &= places &- 1
                let byte = text[place]
                if byte == .percent, place &+ 2 < text.count,
                    let value = UInt8(hex: text[place &+ 1], text[place &+ 2])
                {
                    copy(upTo: place)
                    done = place &+ 3
                    let decodedPlace = place &- 2 &* escapeCount
                    workspace.decoded[decodedPlace] = value
                    escapeCount &+= 1
                    workspace.escapes[escapeCount] = UInt8(truncatingIfNeeded: decodedPlace)
                    escapedBits |= value
                    guard _slowPath(value <= .slash) else { continue }
                    guard value != 0 else { return false }
                    if value == .dot { mayHaveDot = true }
                    if value == .slash {
                        workspace.decoded[decodedPlace] = .escapedSlash
                        hasEscapedSlash = true
                    }
                } else if byte == .question || byte == .hash {
                    pathEnd = place
                    break path
                } else {
                    guard byte != 0 else { return false }
                    // Straight after an escape, the byte before it is not the one that was typed.
                    if place == done || tree.header.dotFilter.opensPiece(text[place &- 1]) { mayHaveDot = true }
                }
            }
            window &+= 64
        } while window < text.count
        guard pathEnd <= SegmentBounds.longestURL else { return false }
        decodedEnd = pathEnd &- 2 &* escapeCount
        guard escapeCount > 0 else { return true }
        copy(upTo: pathEnd)
        workspace.escapes[0] = UInt8(truncatingIfNeeded: escapeCount)
        return escapedBits < 0x80 || path(in: workspace).isUTF8
    }
}
