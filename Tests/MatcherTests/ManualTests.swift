import SwitchyardMatcher
import Testing

@Test func theExamplesOnThePatternsPageHold() throws {
    var builder = RouteTable<String>.Builder()
    try builder.add(#"/user/{id:\d+}"#, method: "GET", value: "by number")
    try builder.add("/user/{name}", method: "GET", value: "by name")
    let table = try builder.compile()

    let match = table.match("https://shop.example/user/42?tab=posts#top")
    #expect(match?.value == "by number")
    #expect(match?["id"] == "42")
    #expect(match?.query["tab"] == "posts")
    #expect(match?.fragment == "top")

    #expect(table.matches("/user/42").map(\.value) == ["by number", "by name"])
    if case .methodNotAllowed(let allowed) = table.lookup("/user/ann", method: "POST") {
        #expect(allowed == ["GET"])
    }

    let file = try RoutePattern("/files/{folder:.+}/{name}.{ext}").match("/files/2024/may/notes.tar.gz")
    #expect(file?["folder"] == "2024/may")
    #expect(file?["name"] == "notes.tar")
    #expect(file?["ext"] == "gz")

    #expect(throws: PatternError.self) { try RoutePattern("/user/[id]") }
    #expect(try RoutePattern(#"/user/\[id]"#).match("/user/[id]") != nil)

    let relaxed = try builder.compile(trailingSlash: .lenient, ignoringCase: true)
    #expect(relaxed.match("/User/Ann/")?["name"] == "Ann")

    let url = try RoutePattern("/user/{name}").url(with: ["name": "a/b"])
    #expect(url == "/user/a%2Fb")

    let id = table.withMatch("/user/42", method: "GET") { match in match.integer(named: "id") }
    let size = table.withMatch(utf8: Array("/user/caf%C3%A9".utf8)) { match in match.bytes(at: 0).count }
    #expect(id == 42 && size == 5)

    #expect(try RoutePattern(#"/tag/{name:\w+}"#).match("/tag/café") == nil)
    #expect(try RoutePattern(#"/tag/{name:\p{L}+}"#).match("/tag/café") != nil)

    let chinese = try RoutePattern(#"/user/{name:[\u4e00-\u9fa5]+}"#)
    #expect(chinese.match("/user/张三")?["name"] == "张三")
}
