import ShopInterface
import Switchyard

/// Shows a secure web link that has no screen of its own. Nothing is fetched.
struct WebModule: RouteModule {
    private struct WebPage: Route {
        static let pattern: String = "/web"
        var url: String

        var isSecure: Bool { url.lowercased().hasPrefix("https://") }
    }

    func register(in group: RouteGroup) throws {
        group.recover { _, request in
            let page = WebPage(url: request.url)
            return page.isSecure ? Destination(page) : nil
        }

        // The route is not exposed, so a link reaches it only through the recovery above.
        try group.screen(WebPage.self, options: Options(launch: .present)) { page, _ in
            Page("A web view of \(page.url)")
        }
    }
}
