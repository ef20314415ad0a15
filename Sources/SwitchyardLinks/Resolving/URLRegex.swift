import Foundation

/// A regex that is searched for in the whole text of a URL. It needs no router, and works on any thread.
///
/// ```swift
/// let values = try URLRegex(#"^https://(?<site>\w+)\.example/(\d+)"#).match("https://docs.example/42")
/// // ["site": "docs", "1": "docs", "2": "42"]
/// ```
///
/// Its dialect is that of `NSRegularExpression`, on every platform. A pattern is much quicker, so use one if it will
/// do.
public struct URLRegex: @unchecked Sendable {
    // It is `Sendable` because an `NSRegularExpression` never changes.

    /// The engine can be stopped only once in 10,000 steps, and each step may read the whole URL. So the URL has to be
    /// short for the time limit to hold.
    private static let byteLimit: Int = 8_192
    private static let timeLimit: Duration = .milliseconds(250)

    private let source: String
    private let expression: NSRegularExpression
    /// What may be the names of its groups. One that is not, as in `\(?<a>`, captures nothing.
    package let names: [String]

    /// Compiles a regex, or throws `invalidRegistration`.
    public init(_ source: String) throws(RoutingError) {
        do {
            expression = try NSRegularExpression(pattern: source)
        } catch {
            throw RoutingError(
                .invalidRegistration, "\(source.quoted) is not a regex that NSRegularExpression reads",
                underlying: error)
        }
        self.source = source
        names = source.split(separator: "(?<", omittingEmptySubsequences: false).dropFirst().compactMap { rest in
            let name = rest.prefix { $0.isASCII && ($0.isLetter || $0.isNumber) }
            return name.first?.isLetter == true && rest.dropFirst(name.count).first == ">" ? String(name) : nil
        }
    }

    /// The groups of the first match, percent-decoded, or nil if there is no match.
    ///
    /// Each group that took part is under its number, from `"1"`, and under its name if it has one.
    ///
    /// - Throws: `refused` if the URL is longer than 8 KiB, or the search takes more than a quarter of a second.
    public func match(_ link: some URLRepresentable) throws(RoutingError) -> [String: String]? {
        let url = link.urlString
        guard url.utf8.count <= Self.byteLimit else {
            throw RoutingError(.refused, "the regex \(source.quoted) reads no URL of more than \(Self.byteLimit) bytes")
        }
        let units = Array(url.utf16)
        let deadline = SuspendingClock.now + Self.timeLimit
        var found: NSTextCheckingResult?
        var isRefused = false
        expression.enumerateMatches(
            in: url, options: [.reportProgress, .reportCompletion], range: NSRange(location: 0, length: units.count)
        ) { result, flags, stop in
            guard found == nil, !isRefused else { return }
            found = result
            isRefused = flags.contains(.internalError) || flags.contains(.progress) && SuspendingClock.now > deadline
            if found != nil || isRefused { stop.pointee = true }
        }
        guard !isRefused else {
            throw RoutingError(.refused, "the regex \(source.quoted) is too much work for \(url.quotedURL)")
        }
        guard let found else { return nil }
        let numbered = (1..<found.numberOfRanges).map { (String($0), found.range(at: $0)) }
        return (numbered + names.map { ($0, found.range(withName: $0)) }).reduce(into: [:]) { values, group in
            guard let range = Range(group.1) else { return }
            values[group.0] = PercentCoding.decode(String(decoding: units[range], as: UTF16.self))
        }
    }
}
