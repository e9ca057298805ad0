from practicum.core.store import counts


def test_the_share_of_authored_replies_counts_only_a_patients_answers(school, model):
    admin = school.admin()
    assert "No patient has replied yet" in admin.get("/admin/status").text
    ada = school.trainee("ada", "What do you enjoy about smoking?", "/hint")
    model.fault = lambda: "As an AI, I have no job."
    ada.hear("How is work?", "/end", "/talk", "I had an argument with my flatmate.")
    page = admin.get("/admin/status").text
    assert "<b>50%</b>" in page and "1 of the last 2" in page and "Too many" not in page


def test_a_high_share_is_flagged_until_newer_replies_push_it_out(school):
    admin = school.admin()

    def page_after(count, is_authored):
        transaction = school.store.transaction()
        for _ in range(count):
            counts.add_patient_reply(transaction, is_authored)
        transaction.commit()
        return admin.get("/admin/status").text

    assert "Too many" in page_after(30, is_authored=True)
    page = page_after(counts.RECENT_REPLIES, is_authored=False)
    assert "0 of the last 200" in page and "Too many" not in page
