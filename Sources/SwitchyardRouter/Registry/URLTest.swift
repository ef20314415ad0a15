/// The app's own code, or a regex, that takes the place of a route's pattern.
///
/// To guards such a route is a catch-all for every origin, so one with a pattern applies by the URL's path.
@MainActor
final class URLTest {
    /// What to call it in errors and traces.
    let label: String
    /// The names of a regex's groups.
    let groupNames: [String]
    private let parameters: @MainActor (String) throws -> [String: String]?

    static let catchAll: String = "/*"

    init(_ parameters: @escaping @MainActor (String) throws -> [String: String]?) {
        label = "matched by a closure"
        groupNames = []
        self.parameters = parameters
    }

    init(regex source: String) throws(RoutingError) {
        let regex = try URLRegex(source)
        label = "matched by the regex \(source.quoted)"
        groupNames = regex.names
        parameters = { try regex.match($0) }
    }

    /// The values that the test gives for a link, or nil if it does not take it.
    func match(_ link: MatchedLink, under origins: Origins) throws(RoutingError) -> RouteMatch<Int>? {
        let url = link.parsed
        guard url.text.utf8.count <= Refusal.urlByteLimit else { throw RoutingError(Refusal.urlTooLong) }
        let found: [String: String]?
        do {
            found = try parameters(url.text)
        } catch {
            throw RoutingError(wrapping: error, as: .badParameter, from: "the route \(label)", about: link.url)
        }
        guard let values = found?.sorted(by: { $0.key < $1.key }) else { return nil }
        // Any value may be a path, in which `..%2F` has become a dot segment.
        if !link.source.isApp, let unsafe = values.first(where: \.value.isHazardousValue) {
            throw RoutingError(
                .refused, "\(unsafe.key.quoted) comes from outside the app and has a dot segment or a NUL")
        }
        let text = origins.readings(of: url).last?.text ?? url.text
        return RouteMatch(value: 0, url: text, parameters: values.map(RouteParameter.init))
    }
}
