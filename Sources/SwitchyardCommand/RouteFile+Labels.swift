import SwitchyardMatcher
import SwitchyardTooling

extension RouteFile {
    /// How results name a route: `line 3: GET /user/{id}`.
    func label(_ index: Int) -> String {
        "line \(routes[index].line): \(routes[index].text)"
    }

    /// How JSON names a route.
    func line(of index: Int?) -> JSON { index.map { JSON(routes[$0].line) } ?? .null }

    /// How a sentence names a route: `line 3 (GET /user/{id})`.
    func mention(_ index: Int) -> String {
        "line \(routes[index].line) (\(routes[index].text.shortened))"
    }
}
