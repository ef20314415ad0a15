#if canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#else
    import Darwin
#endif

/// Working memory for a lookup: the stack when little is needed, and otherwise a buffer that the thread keeps for its
/// next lookup. Each case has a buffer of its own.
enum Scratch: Int, CaseIterable {
    case longURL, memo, queryText, regexSubject, lowercased

    /// Swift puts a temporary allocation on the stack up to this size.
    private static var stackSize: Int { 1024 }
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
            let heap = _slowPath(byteCount > Self.stackSize) ? borrow(byteCount: byteCount) : nil
            defer { if let heap { giveBack(heap) } }
            return body((heap ?? stack).baseAddress.unsafelyUnwrapped)
        }
    }

    /// Takes the buffer from the thread until `giveBack`, so that a lookup inside a caller's closure gets another.
    @inline(never)
    func borrow(byteCount: Int) -> UnsafeMutableRawBufferPointer {
        guard let buffers = Self.buffers(), buffers[rawValue].count >= byteCount else {
            return .allocate(byteCount: max(min(2 * byteCount, Self.largestKept), byteCount, 16 << 10), alignment: 16)
        }
        defer { buffers[rawValue] = UnsafeMutableRawBufferPointer(start: nil, count: 0) }
        return buffers[rawValue]
    }

    @inline(never)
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
