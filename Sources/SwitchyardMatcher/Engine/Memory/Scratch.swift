#if canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#else
    import Darwin
#endif

/// Working memory for a lookup: the stack when little is needed, and otherwise a buffer that the thread keeps for its
/// next lookup. A use may nest inside uses of other kinds, but not of its own.
enum Scratch: Int, CaseIterable {
    case longURL, memo, queryText, regexSubject, lowercased

    /// Swift puts a temporary allocation on the stack up to this size.
    static var stackSize: Int { 1024 }
    private static var largestKept: Int { 8 << 20 }

    private typealias Buffers = UnsafeMutablePointer<UnsafeMutableRawBufferPointer>

    private static let key: pthread_key_t? = {
        var key: pthread_key_t = pthread_key_t()
        let status: Int32 = pthread_key_create(&key) { Scratch.destroy($0) }
        return status == 0 ? key : nil
    }()

    @inline(__always)
    func with<Result>(byteCount: Int, _ body: (UnsafeMutableRawPointer) -> Result) -> Result {
        withUnsafeTemporaryAllocation(byteCount: Self.stackSize, alignment: 16) { stack in
            var memory: (start: UnsafeMutableRawPointer, isKept: Bool) = (stack.baseAddress.unsafelyUnwrapped, true)
            if _slowPath(byteCount > Self.stackSize) { memory = heap(byteCount) }
            defer { if !memory.isKept { memory.start.deallocate() } }
            return body(memory.start)
        }
    }

    @inline(never)
    private func heap(_ byteCount: Int) -> (UnsafeMutableRawPointer, isKept: Bool) {
        guard byteCount <= Self.largestKept, let buffers = Self.buffers() else {
            return (.allocate(byteCount: byteCount, alignment: 16), false)
        }
        if buffers[rawValue].count < byteCount {
            buffers[rawValue].deallocate()
            buffers[rawValue] = .allocate(byteCount: min(max(2 * byteCount, 16 << 10), Self.largestKept), alignment: 16)
        }
        return (buffers[rawValue].baseAddress.unsafelyUnwrapped, true)
    }

    /// Takes the thread's buffer away from it, for a use inside which users' code may run and look up more URLs.
    func borrow(byteCount: Int) -> UnsafeMutableRawBufferPointer {
        let (start, isKept) = heap(byteCount)
        guard isKept, let buffers = Self.buffers() else { return .init(start: start, count: byteCount) }
        defer { buffers[rawValue] = UnsafeMutableRawBufferPointer(start: nil, count: 0) }
        return buffers[rawValue]
    }

    func giveBack(_ buffer: UnsafeMutableRawBufferPointer) {
        guard buffer.count <= Self.largestKept, let buffers = Self.buffers() else { return buffer.deallocate() }
        buffers[rawValue].deallocate()
        buffers[rawValue] = buffer
    }

    private static func buffers() -> Buffers? {
        guard let key else { return nil }
        if let known = pthread_getspecific(key) { return known.assumingMemoryBound(to: Buffers.Pointee.self) }
        let buffers: Buffers = .allocate(capacity: allCases.count)
        buffers.initialize(repeating: UnsafeMutableRawBufferPointer(start: nil, count: 0), count: allCases.count)
        if pthread_setspecific(key, buffers) == 0 { return buffers }
        buffers.deallocate()
        return nil
    }

    private static func destroy(_ pointer: UnsafeMutableRawPointer?) {
        guard let buffers = pointer?.assumingMemoryBound(to: Buffers.Pointee.self) else { return }
        for kind in allCases { buffers[kind.rawValue].deallocate() }
        buffers.deallocate()
    }
}
