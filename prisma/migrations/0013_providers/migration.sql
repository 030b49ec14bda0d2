ALTER TYPE "provider" ADD VALUE 'google';
ALTER TYPE "provider" ADD VALUE 'vertex';
ALTER TYPE "provider" ADD VALUE 'bedrock';
