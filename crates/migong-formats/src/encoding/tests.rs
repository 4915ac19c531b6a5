use super::named;

#[test]
fn encodings_answer_to_the_names_that_people_give() {
    let names = [
        ("GBK", "gbk GB2312 cp936 CP-936 ms936 windows-936 936"),
        ("Shift_JIS", "shift_jis sjis cp932 ms932"),
        ("EUC-KR", "euc_kr cp949"),
        ("Big5", "big5 cp950"),
        ("windows-1252", "cp1252 latin-1 latin_1"),
        ("UTF-8", "utf8 utf_8 utf-8-sig cp65001"),
        ("UTF-16LE", "utf-16 utf_16_le cp1200"),
    ];
    for (name, labels) in names {
        for label in labels.split(' ') {
            assert_eq!(named(label).map(|encoding| encoding.name()), Some(name), "{label}");
        }
    }
    assert_eq!([named("cp1"), named("klingon"), named("")], [None; 3]);
}
