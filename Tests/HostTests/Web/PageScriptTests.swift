#if SWITCHYARD_STAND_INS
    import Foundation
    import Switchyard
    import SwitchyardWebKit
    import Testing
    import WebKit

    /// The page's script under Node, against the real message handler and bridge.
    @MainActor @Suite(.timeLimit(.minutes(15))) struct PageScriptTests {
        private struct Item: Codable {
            var sku: String
            var count: Int
        }

        private struct Order: Route {
            typealias Output = Order
            static let pattern = "/order"
            var item: Item
            var tags: [String]
            var isGift: Bool
            var note: String?
        }

        private let router = Router()
        private let page = NodePage(configuration: WKWebViewConfiguration())
        private let codeOf = "const codeOf = (call) => call.then(() => 'resolved', (error) => error.code);"

        /// The same text in both languages.
        private let text = "\"'`${x}\\ \\ud800 \\\" </script><!-- \u{2028}\u{2029}\n\0 &=+%#? e\u{301}🙂"
        private let literal =
            #"""
            const text = "\"'`${x}\\ \\ud800 \\\" </script><!-- \u2028\u2029\n\0 &=+%#? e\u0301\u{1F642}";
            """#

        init() throws {
            try WebBridge(router: router, allowedOrigins: ["https://shop.example"]).install(in: page.configuration)
        }

        @Test("JavaScript calls a native action and gets its return value (H22)")
        func results() async throws {
            try router.action("/item/{sku}", exposed: .web) { Item(sku: $0["sku"] ?? "", count: 3) }
            try router.action("/void", exposed: .web) { _ in }
            try router.action("/false", exposed: .web) { _ in false }
            try router.action("/origin", exposed: .web) { $0.source.origin }
            let results = try await page.run(
                """
                return Promise.all(["/item/A7", "/void", "/false", "/origin"].map((url) => switchyard.call(url)));
                """)
            #expect(results == #"[{"count":3,"sku":"A7"},null,false,"https://shop.example"]"#)
        }

        @Test("A call's second argument joins the query, in the form that a typed route reads")
        func query() async throws {
            try router.action(Order.self, exposed: .web) { (order: Order) in order }
            try router.action("/url", exposed: .web) { $0.url }
            let results = try await page.run(
                """
                const order = { item: { sku: "A&7", count: 2 }, tags: ["a b", "$&"], isGift: false, note: null };
                return [
                  await switchyard.call("/order", order), await switchyard.call("/url?a=1#b?c", { "d e": 0 }),
                  await switchyard.call("/url#b?c", { d: "" }), await switchyard.call("/url", { d: undefined }),
                ];
                """)
            let order = #"{"isGift":false,"item":{"count":2,"sku":"A&7"},"tags":["a b","$&"]}"#
            #expect(results == #"[\#(order),"/url?a=1&d%20e=0#b?c","/url?d=#b?c","/url"]"#)
        }

        @Test("A failed call rejects with an Error that has the code and none of the details")
        func errors() async throws {
            try router.action("/private") { _ in "secret" }
            try router.action("/throws", exposed: .web) { _ in throw RoutingError(.denied, "secret") }
            let results = try await page.run(
                """
                const errors = await Promise.all(
                  ["/nope", "/private", "/throws", 7].map((url) => switchyard.call(url).catch((error) => error)));
                return [
                  errors.map((error) => error.code),
                  errors.every((error) => error instanceof Error && error.name === "SwitchyardError"),
                  errors.some((error) => error.stack.includes("secret")),
                ];
                """)
            #expect(results == #"[["notFound","notExposed","denied","malformedMessage"],true,false]"#)
        }

        @Test("A subframe of another origin is refused, whatever origin its message claims")
        func refusedOrigin() async throws {
            try router.action("/a", exposed: .web) { _ in _ = Issue.record("the action ran") }
            let stranger = NodePage(
                configuration: page.configuration, frame: .at("https", "ads.example", isMain: false))
            let results = try await stranger.run(
                codeOf + """
                    const claim = JSON.stringify({ url: "/a", origin: "https://shop.example" });
                    return [await codeOf(switchyard.call("/a")), JSON.parse(await switchyard.post(claim))];
                    """)
            #expect(results == #"["refused",{"error":"refused"}]"#)
        }

        @Test("A body that is no string gets an error, and the trace says why")
        func bodyOfAnotherType() async throws {
            var causes: [String] = []
            router.onTrace = { causes.append($0.error?.message ?? "") }
            let results = try await page.run(
                """
                const replies = await Promise.all([{ url: "/a" }, ["/a"], 7, null].map(switchyard.post));
                return [...new Set(replies)].map((reply) => JSON.parse(reply));
                """)
            #expect(results == #"[{"error":"malformedMessage"}]"#)
            #expect(causes == Array(repeating: "the message is not a string", count: 4))
        }

        @Test("Calls that are under way together each get their own answer, in the order in which they end")
        func concurrentCalls() async throws {
            let gates = (0..<20).map { _ in AsyncStream.makeStream(of: Void.self) }
            try router.action("/wait/{n:int}", exposed: .web) { request in
                let number = try #require(Int(request["n"] ?? ""))
                for await _ in gates[number].stream {}
                guard number != 7 else { throw RoutingError(.denied, "not this one") }
                return number * 10
            }
            try router.action("/release/{n:int}", exposed: .web) { request in
                gates[try #require(Int(request["n"] ?? ""))].continuation.finish()
            }
            let results = try await page.run(
                """
                const ended = [];
                const calls = Array.from({ length: 20 }, (_, n) =>
                  switchyard.call(`/wait/${n}`).catch((error) => error.code).then((value) => ended.push(`${n}:${value}`)));
                for (let n = 19; n >= 0; n--) await Promise.all([switchyard.call(`/release/${n}`), calls[n]]);
                return ended.join(" ");
                """)
            let expected = (0..<20).reversed().map { "\($0):\($0 == 7 ? "denied" : "\($0 * 10)")" }
            #expect(results == "\"\(expected.joined(separator: " "))\"")
        }

        @Test("Quotes, backslashes, line separators and script tags reach the app as the same text")
        func textToTheApp() async throws {
            var received: [String] = []
            try router.action("/in", exposed: .web) { received += $0.query.flatMap { [$0.name, $0.value] } }
            _ = try await page.run(
                literal + #"""
                    await switchyard.call("/in", { [text]: text });
                    await switchyard.call('/in?raw="\\</script>\u2028\u2029.');
                    """#)
            let expected = [text, text, "raw", "\"\\</script>\u{2028}\u{2029}."]
            #expect(received.map { Array($0.utf8) } == expected.map { Array($0.utf8) })
        }

        @Test("The same text reaches the page as a result and as an error's code, and a reply is safe in a script")
        func textToThePage() async throws {
            try router.action("/out", exposed: .web) { [text] _ in [text: text] }
            try router.action("/fail", exposed: .web) { [text] _ in throw RoutingError(RoutingError.Code(text), "") }
            let results = try await page.run(
                literal + codeOf + #"""
                    const replies = await Promise.all(['{"url":"/out"}', '{"url":"/fail"}'].map(switchyard.post));
                    return [
                      (await switchyard.call("/out"))[text] === text, await codeOf(switchyard.call("/fail")) === text,
                      eval(`(${replies[0]})`).result[text] === text, eval(`(${replies[1]})`).error === text,
                      !/[<\n\u2028\u2029]/.test(replies.join()),
                    ];
                    """#)
            #expect(results == "[true,true,true,true,true]")
        }

        @Test("Half of a surrogate pair arrives as the replacement character, and a whole pair is kept")
        func loneSurrogates() async throws {
            try router.action("/echo/{path}", exposed: .web) { [$0["path"], $0.query["text"]] }
            let results = try await page.run(
                #"""
                const text = "a\ud83db\ude42\ud83d\ude42\ud83d";
                return switchyard.call(`/echo/${text}`, { text });
                """#)
            let echo = "\"a\u{FFFD}b\u{FFFD}🙂\u{FFFD}\""
            #expect(results == "[\(echo),\(echo)]")
        }

        @Test("Without a message handler, or with a reply that is none, a call rejects as unavailable")
        func noHandler() async throws {
            let bare = NodePage(configuration: WKWebViewConfiguration())
            let results = try await bare.run(
                WebBridge.script + codeOf + """
                    const codes = [await codeOf(switchyard.call("/a"))];
                    for (const reply of ["", "null", "{}"]) {
                      switchyard.post = async () => reply;
                      codes.push(await codeOf(switchyard.call("/a")));
                    }
                    return codes.join();
                    """)
            #expect(results == #""unavailable,unavailable,unavailable,unavailable""#)
            #expect(!WebBridge.script.contains("</"))
        }

        @Test("The manual's JavaScript runs")
        func manual() async throws {
            let here = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
            let manual = try String(contentsOf: here.appending(path: "../../../docs/web-and-objc.md"), encoding: .utf8)
            let examples = manual.components(separatedBy: "```js").dropFirst().map {
                $0.components(separatedBy: "```")[0]
            }
            var review: [String] = []
            try router.action("/cart/count/{sku}", exposed: .web) { _ in 3 }
            try router.action("/review", exposed: .web) { review = $0.query.map { "\($0.name)=\($0.value)" } }
            let results = try await page.run(
                """
                const shown = [];
                const show = (text) => shown.push(text);
                const myWebView = { ask: async (message) => JSON.stringify({ result: JSON.parse(message).url }) };
                \(examples.joined())
                return [...shown, await switchyard.call("/elsewhere")];
                """)
            #expect(results == #"["3 in your cart","/elsewhere"]"#)
            #expect(review == [#"text=It is "great" & cheap"#, "tags=a", "tags=b", "stars=5"])
        }
    }
#endif
