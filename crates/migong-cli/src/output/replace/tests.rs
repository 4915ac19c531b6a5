use super::*;

#[test]
fn a_file_takes_a_longer_or_a_shorter_draft() {
    for new in ["", "new", "a new text that is longer"] {
        let [old, draft] = ["the old text", new].map(|text| {
            let file = NamedTempFile::new().unwrap();
            fs::write(&file, text).unwrap();
            file
        });
        copy_into(old.as_file(), draft.as_file()).unwrap();
        assert_eq!(fs::read_to_string(&old).unwrap(), new);
    }
}
