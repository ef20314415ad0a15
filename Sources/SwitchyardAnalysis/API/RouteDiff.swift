import SwitchyardMatcher
import SwitchyardRouter
import SwitchyardTooling

/// What `switchyard diff` reports, for use in a unit test: how a router's routes differ from those of a release.
///
/// ```swift
/// let diff = try RouteDiff(from: releasedRoutes, to: router, reachableFrom: .link)
/// #expect(diff.keepsEveryLink, "\(diff)")
/// ```
///
/// A change is never a guess. Where a regex or a `when:` test leaves a question open, the pattern is listed in
/// ``unjudged`` instead.
public struct RouteDiff: Sendable, CustomStringConvertible {
    /// One change for each pair of patterns, or of a pattern and none.
    public let changes: [RouteChange]
    /// The patterns, old and new, about which some question stayed open.
    public let unjudged: [RoutePattern]

    /// Whether no link breaks, and no open question could hide one that does.
    public let keepsEveryLink: Bool

    /// The changes that break links: lost and rerouted URLs.
    public var breaks: [RouteChange] { changes.filter { $0.kind != .added } }

    /// One change a line.
    public var description: String {
        let note = unjudged.isEmpty ? [] : ["patterns that could not be judged: \(unjudged.count)"]
        return ((changes.isEmpty ? ["no changes"] : changes.map(\.description)) + note).joined(separator: "\n")
    }

    /// Compares the routes that a source may reach with a route file, reading URLs for both as the router does.
    ///
    /// - Parameter routeFile: The text of a route file, such as `Router.routeFile(reachableFrom:)` gave for the same
    ///   source. The priorities and `when:` tests that its comments note are taken into account.
    /// - Throws: If the text is no route file. The error's description lists every bad line.
    @MainActor
    public init(from routeFile: String, to router: Router, reachableFrom source: Source) throws {
        let file = try RouteFile(bytes: Array(routeFile.utf8), name: "route file")
        let new = router.routes(reachableFrom: source).flatMap(\.entries)
        let diff = try TableDiff(
            old: ComparedRoutes(file), new: ComparedRoutes(new, isConditional: \.isConditional),
            options: RouteFinder.Options(ignoresCase: router.reader.ignoresCase, origins: router.reader.origins))
        changes = diff.changes.map { RouteChange($0, old: file.routes, new: new) }
        unjudged =
            (diff.unjudged.old.map { file.routes[$0].pattern } + diff.unjudged.new.map { new[$0].pattern }).distinct
        keepsEveryLink = diff.keepsEveryLink
    }

    /// A comparison needs its source, or it would miss a route that links can no longer open.
    @available(*, unavailable, message: "pass reachableFrom: .link for the routes that links may open, or .app for all")
    public init(from routeFile: String, to router: Router) throws { fatalError() }
}
