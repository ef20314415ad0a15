import Foundation

/// Lets pages in a web view call the actions that are exposed to `.web`.
///
/// A page sends `{"id": 1, "url": "/cart/count/A7"}`. The reply is `{"id": 1, "result": 3}` or
/// `{"error": "notFound", "id": 1}`. The `id`, a whole number or a string, is optional. A page learns an error's code
/// and nothing more; the router's `onTrace` gets the whole error.
@MainActor
public struct WebBridge {
    private let router: Router
    private let allowedOrigins: Origins

    /// Makes a bridge for pages of exactly these origins, such as `https://shop.example`.
    ///
    /// They need not be among the router's origins.
    public init(router: Router, allowedOrigins: [String]) throws(RoutingError) {
        guard !allowedOrigins.isEmpty else {
            throw RoutingError(.invalidRegistration, "a web bridge needs at least one allowed origin")
        }
        self.router = router
        self.allowedOrigins = try Origins(parsing: allowedOrigins, allowsSubdomains: false)
    }

    private init(router: Router, allowedOrigins: Origins) {
        self.router = router
        self.allowedOrigins = allowedOrigins
    }

    /// Runs the action that a message asks for, and returns the reply.
    ///
    /// An action's result must be `Encodable`, `Void`, or a Foundation object that `JSONSerialization` can write.
    ///
    /// - Parameters:
    ///   - message: The JSON text that the page posted.
    ///   - origin: The origin of the frame that posted it, as the web view reports it. Never take it from the message.
    /// - Returns: JSON text that is also safe to place in a script.
    public func reply(to message: String, from origin: String) async -> String {
        await answer(message, from: origin)
    }

    /// Replies as the bridge does, for as long as something else keeps the router. The message is nil if it is no
    /// string.
    package var weakReply: @MainActor (_ message: String?, _ origin: String) async -> String {
        { [weak router, allowedOrigins] message, origin in
            guard let router else { return BridgeReply.failure(.cancelled, id: nil) }
            return await WebBridge(router: router, allowedOrigins: allowedOrigins).answer(message, from: origin)
        }
    }

    private func answer(_ message: String?, from origin: String) async -> String {
        var id: (any Encodable)?
        let url: String
        let source: Source
        do {
            source = try self.source(for: origin)
            let parsed = try BridgeMessage(message)
            id = parsed.id
            url = try parsed.url.get()
        } catch {
            router.trace(.failed, url: "", source: .web(origin: origin), error: error)
            return BridgeReply.failure(error.code, id: id)
        }
        do {
            return try await Passage(Destination(url), source: source, in: router).runAction {
                (_, result) throws(RoutingError) in try BridgeReply.success(result, id: id)
            }
        } catch {
            return BridgeReply.failure(error.code, id: id)
        }
    }

    private func source(for written: String) throws(RoutingError) -> Source {
        guard let origin = allowedOrigins.origin(ofPage: written) else {
            throw RoutingError(.refused, "the origin \(written.quotedURL) may not use the web bridge")
        }
        var source = Source.web(origin: origin.text)
        source.isOriginChecked = true
        return source
    }
}
