ALTER TABLE "jobs" ADD COLUMN "user_id" UUID;

UPDATE jobs SET user_id = run.user_id FROM table_runs run WHERE kind = 'table_run' AND run.id = subject_id;
UPDATE jobs SET user_id = run.user_id FROM test_runs run WHERE kind = 'test_run' AND run.id = subject_id;
