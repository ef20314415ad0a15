#if os(iOS) || os(macOS) || os(visionOS) || SWITCHYARD_STAND_INS
    import Switchyard
    import WebKit

    /// Passes a page's messages to a bridge, and its replies back.
    @MainActor
    final class MessageHandler: NSObject, WKScriptMessageHandlerWithReply {
        private let reply: @MainActor (String?, String) async -> String

        init(_ bridge: WebBridge) {
            reply = bridge.weakReply
        }

        func userContentController(
            _ userContentController: WKUserContentController, didReceive message: WKScriptMessage,
            replyHandler: @escaping @MainActor @Sendable (Any?, String?) -> Void
        ) {
            let text = message.body as? String
            let origin = message.frameInfo.securityOrigin.text
            Task { [reply] in replyHandler(await reply(text, origin), nil) }
        }
    }
#endif
