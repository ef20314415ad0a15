// What makes text unsafe to take from outside an app.
extension String {
    /// Whether it has a C0 or C1 control character, or DEL.
    package var hasControlCharacter: Bool {
        hasByte { $0 < 0x20 || $0 >= 0x7F }
            && unicodeScalars.contains { $0.value < 0x20 || (0x7F..<0xA0).contains($0.value) }
    }
}
