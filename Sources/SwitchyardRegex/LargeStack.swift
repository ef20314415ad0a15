#if canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#else
    import Darwin
#endif

/// Runs work that recurses on a regex's groups, as PCRE2's compiler and the trees of this module do.
///
/// A caller's stack may be as small as 128 KiB, so a regex with many groups gets a thread with a large one.
package enum LargeStack {
    private final class Job {
        var body: (() -> Void)?
    }

    /// The most groups for the caller's own stack. Twelve can overflow a small stack in a debug build.
    private static var groupLimit: Int { 6 }
    private static var byteCount: Int { 8 << 20 }

    /// Returns what `body` returns, or nil if the system has no thread to give.
    package static func run<Value>(ifNeededBy regex: String, _ body: () -> Value) -> Value? {
        guard regex.utf8.count(where: { $0 == UInt8(ascii: "(") }) > groupLimit else { return body() }
        return withoutActuallyEscaping(body) { body in
            var value: Value?
            let job = Job()
            job.body = { value = body() }
            runAndWait(job)
            job.body = nil
            return value
        }
    }

    private static func runAndWait(_ job: Job) {
        var attributes = pthread_attr_t()
        guard pthread_attr_init(&attributes) == 0 else { return }
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, byteCount)
        #if canImport(Glibc)
            var thread = pthread_t()
        #else
            var thread: pthread_t?
        #endif
        let status = pthread_create(
            &thread, &attributes,
            { argument in
                // It is optional on Linux only. Stating its type for the closure crashes Swift 6.3 for Apple's systems.
                let context: UnsafeMutableRawPointer? = argument
                if let context { Unmanaged<Job>.fromOpaque(context).takeRetainedValue().body?() }
                return nil
            }, Unmanaged.passRetained(job).toOpaque())
        if status == 0, let thread = thread as pthread_t? {
            pthread_join(thread, nil)
        } else {
            Unmanaged.passUnretained(job).release()
        }
    }
}
